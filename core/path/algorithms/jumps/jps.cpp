#include "core/path/algorithms/jumps/listed_jumps.hpp"
#include "core/path/algorithms/jumps/scanner.hpp"
#include "core/path/events.hpp"

namespace gridlight::path {
namespace {

constexpr int kCellsScannedPerUnit = 256;

void list_jumps(const ListedJumps& problem, Cell cell, Cell parent) {
  const Geometry& geometry = problem.geometry;
  const Point here = geometry.point(cell);
  Scanner scanner(problem.map.table<OpenBits>(), !problem.plan.has(kNoDiagonals));
  std::vector<int32_t> runs;
  if (is_heard(problem.listener()) && !problem.listener()->summarising()) scanner.runs = &runs;
  for (Directions ways = scanner.ways_on(here, geometry.point(parent)); ways != 0;) {
    const Direction direction = take_first(ways);
    const int64_t before = scanner.scanned;
    const int steps = scanner.jump(here, direction, problem.goal());
    if (steps > 0) problem.add(cell + steps * geometry.offsets[direction], steps * cost_of(direction));
    if (is_for_games() || runs.empty()) continue;
    problem.record({.type = kScan, .cell = int32_t(cell), .detail = static_cast<int32_t>(scanner.scanned - before)},
                   runs);
    runs.clear();
  }
  *problem.scanned += scanner.scanned;
  problem.extra_work += scanner.scanned / kCellsScannedPerUnit;
}

void list_tables(const SearchSetup& setup, TableList& tables) { tables.push_back(&setup.map.table<OpenBits>()); }

// One expansion may scan the whole map.
std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  auto finder = make_listed_jump_finder(setup, list_jumps);
  finder->scanned = finder->problem->scanned = 0;
  finder->problem->stretch = 1;
  return finder;
}

}  // namespace

extern const Algorithm kJps{.info = {.name = "jps",
                                     .help = "A* that scans along lines and stops only at jump points",
                                     .label = "Jump point search",
                                     .order = Order::CostPlusEstimate,
                                     .optimal = Optimal::WithAdmissibleEstimate,
                                     .supports = kNoDiagonals,
                                     .prepares = "bit-rows",
                                     .options = "heuristic weight ties",
                                     .steps = "scans",
                                     .solution = "jumps"},
                            .list_tables = list_tables,
                            .make_finder = make_finder,
                            .rating = [](const MapTables& /*map*/, const Plan& /*plan*/) { return 3; }};

}  // namespace gridlight::path
