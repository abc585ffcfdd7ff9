// Path for games: a loaded map made from a grid, and nothing that reads, writes or generates text.
#include "core/map/commands/grid_source.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {
namespace {

constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kCommands = joined(kSearchCommands<map_from_grid>, kOpenMapCommands<map_from_grid>);

}  // namespace

Expected<PreparedMap*> map_from_grid(Request& request) {
  Puzzle& puzzle = request.puzzle;
  if (auto* kept = puzzle.kept<PreparedMap>()) return kept;
  if (puzzle.kept<Map>() == nullptr) {
    auto read = read_grid(puzzle, request.options);
    if (!read) return failure(read);
    puzzle.keep<Map>(std::move(*read));
  }
  Map* const map = puzzle.kept<Map>();
  return &puzzle.keep<PreparedMap>(*map, puzzle.memory, map);
}

extern const Kind kGameKind{
    "path", {}, kInfos, kOptions, kCommands, kFeatureNames, "; hpa and ch are in gridlight/hierarchies"};

}  // namespace gridlight::path
