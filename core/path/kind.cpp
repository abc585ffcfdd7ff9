#include "core/engine/kind.hpp"

#include "core/engine/outcome.hpp"
#include "core/map/map_source.hpp"
#include "core/map/map_text.hpp"
#include "core/path/solvers/astar.hpp"

namespace gridlight::path {
namespace {

constexpr OptionSpec kStart{.name = "start", .type = OptionType::Point, .help = "Where the path starts"};
constexpr OptionSpec kGoal{.name = "goal", .type = OptionType::Point, .help = "Where the path ends"};

bool claims(const Document& document, const Options& options) {
  return options.has(kStart.name) || options.has(kGoal.name) || has_endpoints(document);
}

Task<Reply> read(Run& run) {
  auto map = map_of(run);
  if (!map) co_return failure(map);
  co_return Value::record().set("text", write_map(**map));
}

Task<Reply> solve(Run& run) {
  auto source = map_of(run);
  if (!source) co_return failure(source);
  const Map& map = **source;
  const auto start = run.options.has(kStart.name) ? run.options.point(kStart) : map.start;
  const auto goal = run.options.has(kGoal.name) || map.goals.empty() ? run.options.point(kGoal) : map.goals[0];
  if (!start || !goal) co_return refuse("a path needs both a start and a goal");
  if (!map.extent.contains(*start) || !map.extent.contains(*goal)) co_return refuse("an endpoint is outside the map");
  run.algorithm = 0;
  if (!map.is_open(*start) || !map.is_open(*goal)) co_return unsolvable("An endpoint is on a wall.", Value::record());
  co_return co_await astar(run, map, *start, *goal);
}

constexpr Format kFormats[]{{Precedence::PlainMarked, claims}};
constexpr Algorithm kAlgorithms[]{{"astar", "Expands the cell with the lowest cost so far plus estimate"}};
constexpr OptionSpec kOptions[]{kStart, kGoal};
constexpr Command kCommands[]{{"read", read}, {"solve", solve}};

}  // namespace

const Kind& kind() {
  static constexpr Kind kPath{"path", kFormats, kAlgorithms, kOptions, kCommands};
  return kPath;
}

}  // namespace gridlight::path
