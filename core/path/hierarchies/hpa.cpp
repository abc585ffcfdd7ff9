#include "core/path/hierarchies/events.hpp"
#include "core/path/hierarchies/sector_search.hpp"
#include "core/path/hierarchies/step_trail.hpp"
#include "core/path/search/finder.hpp"

namespace gridlight::path {
namespace {

// In sectors.
constexpr size_t kLongestShortPath = 64;

// With the squares beside them.
Squares widened(Squares squares) {
  return squares | squares << 4 | squares >> 4 | (squares & 0x7777) << 1 | (squares & 0xEEEE) >> 1;
}

// The first pass is A* over the whole map, seen in large sectors away from the ends. Each later pass searches only a
// corridor around the last path, one level finer, until a path is all cells. It may then leave the entrances, so
// it is the cheapest path within its corridor.
class SectorFinder final : public Finder {
 public:
  explicit SectorFinder(const SearchSetup& setup)
      : setup_(setup),
        geometry_(setup.map.geometry),
        sectors_(setup.map.table<Sectors>(setup.plan)),
        search_(setup.map, sectors_, setup.listener),
        heuristic_(sectors_.plan(), geometry_, CostScale(setup.map, sectors_.plan()), {}, false) {}

  bool begin(Point start, std::span<const Point> goals) override {
    ends_ = {geometry_.cell(start), geometry_.cell(goals[0])};
    earlier_ = {};
    pass_ = search_.first_event_node = 0;
    heuristic_.aim(goals);
    if (!search_.clear()) return false;
    search_.cover_map(start, goals[0]);
    if (is_heard(setup_.listener)) report_sectors();
    return search_.begin(ends_[0], ends_[1], &heuristic_);
  }

  Progress advance(Context& context) override {
    for (;;) {
      const Progress progress = search_.advance(kStretch);
      counts = {earlier_.expanded + search_.counts.expanded, earlier_.reached + search_.counts.reached};
      if (progress == Progress::Found) {
        search_.list_path(path_);
        const bool is_whole = std::ranges::all_of(path_, [](const auto& each) { return each.level == 0; });
        if (is_heard(setup_.listener)) report_path(is_whole);
        if (is_whole) return progress;
        if (!refine()) return Progress::OutOfMemory;
      } else if (progress != Progress::Running) {
        return progress;
      }
      if (context.spend(kStretch)) return Progress::Running;
    }
  }

  bool trace_back(std::vector<NodeId>& states) override {
    for (const auto& each : path_) states.push_back(each.cell);
    return true;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { append_steps(setup_, states, trail); }

 private:
  bool refine() {
    earlier_ = counts;
    search_.first_event_node = ++pass_ * geometry_.extent.area();
    if (!search_.clear()) return false;
    // A wide corridor doubles a pass's time. A short path can afford that, and gains most by it.
    const bool is_short = std::ranges::count_if(path_, &SectorSearch::Waypoint::level) <= kLongestShortPath;
    std::vector<int32_t> corridor;
    for (const auto [cell, level, route] : path_) {
      const uint32_t sector = sectors_.level(level).sector_of(geometry_.point(cell));
      const Squares squares = is_short ? widened(route) : route;
      if (!search_.add_contents(level, sector, squares)) return false;
      if (is_heard(setup_.listener))
        corridor.insert(corridor.end(), {std::max(level, 1), static_cast<int32_t>(cell), squares});
    }
    MaybeTracer{setup_.listener}.record({.type = kPass, .detail = pass_}, corridor);
    return search_.begin(ends_[0], ends_[1]);
  }

  [[gnu::cold]] void report_sectors() const {
    for (int level = 1; level <= sectors_.top_level(); ++level) {
      const SectorLevel& layer = sectors_.level(level);
      std::vector<int32_t> cells;
      for (size_t sector = 0; sector < layer.exits.size(); ++sector) {
        for (const SectorExit& exit : layer.exits[sector]) {
          cells.insert(cells.end(), {static_cast<int32_t>(exit.from), static_cast<int32_t>(exit.to)});
        }
      }
      setup_.listener->record({.type = kSectors, .cost = static_cast<float>(1 << layer.bits), .detail = level}, cells);
    }
    setup_.listener->record({.type = kPass});
  }

  [[gnu::cold]] void report_path(bool is_whole) const {
    if (is_whole) return setup_.listener->record(search_.event_at_goal(kFound));
    std::vector<int32_t> cells;
    cells.reserve(path_.size());
    for (const auto& each : path_) cells.push_back(static_cast<int32_t>(each.cell));
    setup_.listener->record({.type = kPassEnded, .cost = search_.event_at_goal(kFound).cost, .detail = pass_}, cells);
  }

  const SearchSetup setup_;
  const Geometry& geometry_;
  const Sectors& sectors_;
  SectorSearch search_;
  Estimate heuristic_;
  std::array<Cell, 2> ends_{};
  std::vector<SectorSearch::Waypoint> path_;  // Of the last pass, from the goal back.
  SearchCounts earlier_;                      // In the passes before this one.
  int32_t pass_ = 0;
};

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) { return std::make_unique<SectorFinder>(setup); }

}  // namespace

extern const Algorithm kHpa{
    .info = {.name = "hpa",
             .help = "Searches between the entrances of sectors, then refines that path; near-optimal",
             .label = "HPA*",
             .optimal = Optimal::Never,
             .supports = kEveryFeature & ~(kSeveralGoals | kTurnCost),
             .prepares = "moves sectors",
             .steps = "sectors"},
    .list_tables = HierarchyTable::list_tables<Sectors>,
    .make_finder = make_finder,
    .rating = HierarchyTable::rating<Sectors, 10>,
    .has_own_estimate = true};

}  // namespace gridlight::path
