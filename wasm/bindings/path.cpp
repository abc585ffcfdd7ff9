// The library's loaded map, for the calls that a game makes every frame: they cross as numbers. Whatever would be
// refused, or meets a limit, is declined here, and left to the commands to put into words.
#include <emscripten/bind.h>

#include "core/engine/linked_kinds.hpp"
#include "core/engine/registry.hpp"
#include "core/path/algorithms/jumps/jump_table.hpp"
#include "core/path/commands/commands.hpp"
#include "wasm/bindings/handle.hpp"

namespace gridlight::path {
namespace {

double address_of(const void* data) { return static_cast<double>(reinterpret_cast<uintptr_t>(data)); }

class OpenMap {
 public:
  // The handle has run `openMap`, and outlives this.
  explicit OpenMap(Handle& handle)
      : puzzle_(handle.puzzle()), map_(*puzzle_.kept<PreparedMap>()), notes_on_opening_(puzzle_.notes.all().size()) {}

  // Reads the options of a request once, for the other calls to use by their slot. False if they are not valid.
  bool keep_options(size_t slot, const std::string& request) {
    Options options;
    const auto kind = choose_kind(linked_kinds(), read_request(request, options), puzzle_, options);
    if (!kind || (*kind)->name != kKindName) return false;
    if (!options.check({(*kind)->options, kCommonOptions}, kKindName)) return false;
    const auto algorithm = choose_algorithm(**kind, options);
    if (!algorithm) return false;
    auto query = query_of(options, algorithm_of(*algorithm), map_.map);
    if (!query) return false;
    if (slot >= slots_.size()) slots_.resize(slot + 1);
    slots_[slot] = {std::move(*query), static_cast<uint64_t>(options.number(kMemoryLimit) * MemoryBudget::kMegabyte),
                    options.has(kTimeLimit.name) || (!is_for_games() && map_.find_table<SuppliedJumps>() != nullptr)};
    slots_[slot].query.goals.resize(1);
    return true;
  }

  // The address of a Found, or 0 if it declines.
  uintptr_t find_path(size_t slot, int start_x, int start_y, int goal_x, int goal_y) {
    auto& [query, memory_limit, needs_command] = slots_[slot];
    if (needs_command) return 0;
    query.start = {start_x, start_y};
    query.goals[0] = {goal_x, goal_y};
    std::vector<Point> spare = std::move(result_.solution.path);
    result_ = {};
    if (spare.capacity() <= kLongestKept) result_.solution.path = std::move(spare);

    puzzle_.memory.restart(memory_limit);
    Context context(puzzle_.memory);
    auto search = map_.find(context, query, result_);
    context.start(search);
    while (!context.advance(INT32_MAX)) {
    }
    if (!search.result() || result_.status == Status::Limit) return 0;

    const PathSolution& solution = result_.solution;
    found_ = {.answer = result_.answer,
              .optimal = result_.optimal ? 1.0 : 0.0,
              .algorithm = address_of(result_.algorithm->name.data()),
              .expanded = static_cast<double>(result_.stats.expanded),
              .reached = static_cast<double>(result_.stats.reached),
              .scanned = static_cast<double>(result_.stats.scanned.value_or(-1)),
              .memory_bytes = static_cast<double>(puzzle_.memory.peak()),
              .path_begin = address_of(solution.path.data()),
              .path_end = address_of(solution.path.data() + solution.path.size())};
    const bool is_plain = result_.solved() && !result_.nearest && !solution.smoothed && solution.leaps.empty() &&
                          puzzle_.notes.all().size() == notes_on_opening_;
    if (!is_plain) found_.tape = hand_over(whole_reply());
    return reinterpret_cast<uintptr_t>(&found_);
  }

  uintptr_t can_see(size_t slot, int x, int y, int other_x, int other_y) {
    auto seen = map_.can_see({x, y}, {other_x, other_y}, slots_[slot].query.rules);
    return hand_over_reply(seen ? Reply(*seen) : failure(seen));
  }

  uintptr_t visible(size_t slot, int x, int y, double radius) {
    auto cells = map_.visible({x, y}, radius, slots_[slot].query.rules);
    return hand_over_reply(cells ? Reply(Value::points(*cells)) : failure(cells));
  }

  // A cost of 0 leaves the cell's own. False if it declines.
  bool set_cell(int x, int y, bool wall, double cost) {
    return map_.set_cell({x, y}, {.wall = wall, .cost = cost == 0 ? std::nullopt : std::optional(cost)}).has_value();
  }

  // For a cell of the map. It may be asked while a job is paused.
  uintptr_t get_cell(int x, int y) const { return hand_over(describe_cell(map_.map, {x, y})); }

  bool drop_tables() { return map_.drop_tables(); }

 private:
  static constexpr std::string_view kKindName = "path";
  static constexpr size_t kLongestKept = 4096;

  struct Slot {
    PathQuery query;
    uint64_t memory_limit = 0;
    bool needs_command = false;  // For a path.
  };

  // wasm/api/map/direct-calls.ts reads the same layout. A result with more to it than this is on a tape.
  struct Found {
    double tape = 0;
    double answer, optimal, algorithm, expanded, reached, scanned, memory_bytes, path_begin, path_end;
  };

  // As a job would finish it.
  Value whole_reply() const {
    Value notes = Value::list();
    for (const std::string& note : puzzle_.notes.all()) notes.push(note);
    Value reply = describe(result_).set("kind", Value::word(kKindName)).set("notes", std::move(notes));
    reply.find("stats")->set("memoryBytes", puzzle_.memory.peak());
    return reply;
  }

  Puzzle& puzzle_;
  PreparedMap& map_;
  size_t notes_on_opening_;
  std::vector<Slot> slots_;
  PathResult result_;
  Found found_{};
};

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight_path) {
  emscripten::class_<OpenMap>("OpenMap")
      .constructor<Handle&>()
      .function("keepOptions", &OpenMap::keep_options)
      .function("findPath", &OpenMap::find_path)
      .function("canSee", &OpenMap::can_see)
      .function("visible", &OpenMap::visible)
      .function("setCell", &OpenMap::set_cell)
      .function("getCell", &OpenMap::get_cell)
      .function("dropTables", &OpenMap::drop_tables);
}

}  // namespace gridlight::path
