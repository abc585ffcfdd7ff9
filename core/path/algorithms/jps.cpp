#include "core/path/algorithms.hpp"
#include "core/path/events.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {
namespace {

constexpr int kCellsScannedPerUnit = 256;

class ScannedJumps final : public Movement {
 public:
  ScannedJumps(Context& context, PreparedMap& map, const Plan& plan)
      : Movement(context, map), scanner_(map.open_bits, !plan.has(kNoDiagonals)) {
    scanned = 0;
  }

 private:
  void list_moves(Cell cell, Cell parent) override {
    const Point here = geometry_.point(cell);
    std::vector<int32_t> runs;
    scanner_.runs = context_.listener != nullptr && !context_.listener->summarising() ? &runs : nullptr;
    scanner_.scanned = 0;
    for (Directions ways = scanner_.ways_on(here, geometry_.point(parent)); ways != 0;) {
      const Direction direction = take_first(ways);
      const int64_t before = scanner_.scanned;
      const int steps = scanner_.jump(here, direction, goal);
      if (steps > 0) moves_.push_back({cell + steps * geometry_.offsets[direction], steps * cost_of(direction)});
      if (runs.empty()) continue;
      const auto count = static_cast<int32_t>(scanner_.scanned - before);
      context_.listener->record({.type = kScan, .cell = int32_t(cell), .waiting = waiting, .detail = count}, runs);
      runs.clear();
    }
    scanner_.runs = nullptr;
    *scanned += scanner_.scanned;
    work += scanner_.scanned / kCellsScannedPerUnit;
  }

  Scanner scanner_;
};

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  return make_best_first_finder(context, map, plan, std::make_unique<ScannedJumps>(context, map, plan));
}

}  // namespace

const Algorithm kJps{.info = {.name = "jps",
                              .help = "A* that scans along lines and stops only at jump points",
                              .label = "Jump point search",
                              .order = Order::CostPlusEstimate,
                              .optimal = Optimal::WithAdmissibleEstimate,
                              .supports = kNoDiagonals,
                              .prepares = kBitRows,
                              .options = "heuristic weight ties",
                              .steps = "scans",
                              .solution = "jumps"},
                     .make_finder = make_finder,
                     .rating = [](const PreparedMap& /*map*/, const Plan& /*plan*/) { return 3; }};

}  // namespace gridlight::path
