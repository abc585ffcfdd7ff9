#include "core/path/hierarchies/events.hpp"
#include "core/path/hierarchies/step_trail.hpp"
#include "core/path/hierarchies/upward_search.hpp"
#include "core/path/search/finder.hpp"

namespace gridlight::path {
namespace {

class ContractionFinder final : public Finder {
 public:
  explicit ContractionFinder(const SearchSetup& setup)
      : setup_(setup),
        hierarchy_(setup.map.table<ContractionHierarchy>(setup.plan)),
        search_(setup.map.table<Kept<UpwardSearch>>().value) {}

  bool begin(Point start, std::span<const Point> goals) override {
    if (!search_.begin(hierarchy_, setup_.listener)) return false;
    if (is_heard(setup_.listener)) report_hierarchy();
    const Geometry& geometry = setup_.map.geometry;
    search_.add_start(geometry.cell(start), false);
    for (const Point goal : goals) {
      // With a turn cost, the goal may be entered with any heading.
      for (State state = geometry.cell(goal); state < hierarchy_.ranks.size(); state += geometry.extent.area()) {
        search_.add_start(state, true);
      }
    }
    return true;
  }

  Progress advance(Context& context) override {
    const Progress progress = search_.advance(context);
    counts = search_.counts;
    if (progress == Progress::Found && is_heard(setup_.listener)) report_path();
    return progress;
  }

  bool trace_back(std::vector<NodeId>& states) override {
    search_.unpack(states);
    return true;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { append_steps(setup_, states, trail); }

 private:
  int32_t cell_at(uint32_t rank) const { return static_cast<int32_t>(hierarchy_.cell_at(rank)); }

  // The contraction is told from the finished hierarchy, so a trace is the same whether or not this query built it.
  [[gnu::cold]] void report_hierarchy() const {
    const uint32_t count = hierarchy_.states.size();
    std::vector<int32_t> cells;
    for (uint32_t rank = 1; rank < count; ++rank) cells.push_back(cell_at(rank));
    setup_.listener->record({.type = kRanks}, cells);
    if (!setup_.plan.shows_preprocessing) return;
    std::vector<std::vector<int32_t>> bypasses(count);
    for (uint32_t node = 2; node < 2 * count; ++node) {
      for (const auto& arc : hierarchy_.arcs_from(node)) {
        if (arc.chain >= kOneStep) continue;
        auto& ends = bypasses[hierarchy_.chains[arc.chain] >> ContractionHierarchy::kCountBits];
        ends.push_back(cell_at((node % 2 == 0 ? node : arc.head) / 2));
        ends.push_back(cell_at((node % 2 == 0 ? arc.head : node) / 2));
      }
    }
    for (uint32_t rank = 1; rank < count; ++rank) {
      setup_.listener->record({.type = kContract, .cell = cell_at(rank), .detail = static_cast<int32_t>(rank)},
                              bypasses[rank]);
    }
  }

  // A shortcut's two halves meet at the highest state between its ends.
  [[gnu::cold]] void report_path() {
    std::vector<State> states;
    search_.unpack(states);
    std::ranges::reverse(states);
    std::vector<uint32_t> ranks;
    ranks.reserve(states.size());
    for (const State state : states) ranks.push_back(hierarchy_.ranks[state]);
    // The arcs of the two searches end at the states that outrank all before them, or all after them.
    std::vector<char> is_shown(ranks.size());
    for (uint32_t i = 0, before = 0, after = 0, last = ranks.size() - 1; i <= last; ++i) {
      if (ranks[i] > before) is_shown[i] = 1;
      if (ranks[last - i] > after) is_shown[last - i] = 1;
      before = std::max(before, ranks[i]);
      after = std::max(after, ranks[last - i]);
    }
    std::vector<int32_t> cells;
    for (int32_t round = 0; cells.size() < ranks.size(); ++round) {
      cells.clear();
      for (size_t i = 0, previous = 0; i < ranks.size(); ++i) {
        if (is_shown[i] == 0) continue;
        cells.push_back(cell_at(ranks[i]));
        if (i > previous + 1) is_shown[std::max_element(&ranks[previous + 1], &ranks[i]) - ranks.data()] = 1;
        previous = i;
      }
      setup_.listener->record({.type = kUnpack, .detail = round}, cells);
    }
    setup_.listener->record(search_.event_at_meeting(kFound));
  }

  const SearchSetup setup_;
  const ContractionHierarchy& hierarchy_;
  UpwardSearch& search_;
};

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) { return std::make_unique<ContractionFinder>(setup); }

}  // namespace

extern const Algorithm kContractionHierarchy{
    .info = {.name = "ch",
             .help = "Ranks the cells and adds shortcuts in advance, then searches only upward from both ends",
             .label = "Contraction hierarchy",
             .supports = kEveryFeature,
             .prepares = "moves contraction-hierarchy",
             .options = "preprocessing",
             .steps = "upward"},
    .list_tables = HierarchyTable::list_tables<ContractionHierarchy>,
    .make_finder = make_finder,
    .rating = HierarchyTable::rating<ContractionHierarchy, 20>,
    .estimate = Heuristic::None};

}  // namespace gridlight::path
