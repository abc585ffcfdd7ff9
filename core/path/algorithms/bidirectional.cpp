#include "core/path/events.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

// The half with the smaller frontier goes next. A cell that both have reached makes a path; it is the shortest once a
// half expands a cell whose cost plus heuristic is no less.
class BidirectionalFinder final : public Finder {
 public:
  explicit BidirectionalFinder(const SearchSetup& setup)
      : backward_nodes_(setup.context.memory),
        backward_queue_(setup.context.memory),
        halves_{make_paged_step_finder(setup, kept<PagedNodes<Cost>>(setup), kept<StepQueue>(setup), {}),
                make_paged_step_finder(setup, backward_nodes_, backward_queue_, {.backward = true})} {
    forward_.problem->role = GridProblem::Role::FirstHalf;
    backward_.problem->role = GridProblem::Role::SecondHalf;
  }

  bool begin(Point start, std::span<const Point> goals) override {
    best_ = UINT64_MAX;
    has_second_half_ = false;
    return forward_.begin(start, goals) && backward_.begin(goals[0], {&start, 1});
  }

  Progress advance(Context& context) override {
    for (;;) {
      const bool forwards = frontier_size_of(forward_) <= frontier_size_of(backward_);
      PagedFinder& half = forwards ? forward_ : backward_;
      PagedFinder& other = forwards ? backward_ : forward_;
      half.problem->other_frontier_size = frontier_size_of(other);
      const Progress progress = half.step(1);
      counts = {half.counts.expanded + other.counts.expanded, half.counts.reached + other.counts.reached};
      if (progress == Progress::OutOfMemory) return progress;
      if (progress == Progress::Exhausted) return best_ == UINT64_MAX ? progress : report(context, kFound);
      const Cell cell = half.last;
      const Cost cost = half.nodes[cell].cost;
      if (other.nodes.contains(cell) && cost + other.nodes[cell].cost < best_) {
        best_ = cost + other.nodes[cell].cost;
        meeting_ = cell;
        report(context, kMeet);
      }
      if (cost + half.problem->estimate(cell) >= best_) return report(context, kFound);
      if (half.spend(context, 1)) return Progress::Running;
    }
  }

  bool trace_back(std::vector<NodeId>& states) override {
    if (has_second_half_) return follow_parents(forward_.nodes, meeting_, states);
    has_second_half_ = follow_parents(backward_.nodes, meeting_, states);
    if (has_second_half_) std::ranges::reverse(states);
    return false;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { forward_.append_path(states, trail); }

 private:
  static int32_t frontier_size_of(const Finder& half) {
    return static_cast<int32_t>(half.counts.reached - half.counts.expanded);
  }

  Progress report(Context& context, int32_t type) {
    if (!is_heard(context.listener)) return Progress::Found;
    Event event = event_of(kFound, meeting_, forward_.nodes[meeting_], *forward_.problem, counts);
    event.type = type;
    event.cell = static_cast<int32_t>(meeting_);
    event.cost = forward_.problem->shown(best_);
    context.record(event);
    return Progress::Found;
  }

  PagedNodes<Cost> backward_nodes_;
  StepQueue backward_queue_;
  std::array<std::unique_ptr<PagedFinder>, 2> halves_;
  PagedFinder& forward_ = *halves_[0];
  PagedFinder& backward_ = *halves_[1];
  Cost best_ = 0;
  Cell meeting_ = 0;
  bool has_second_half_ = false;  // Of the path that is being traced back.
};

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) { return std::make_unique<BidirectionalFinder>(setup); }

}  // namespace

extern const Algorithm kBidirectional{.info = {.name = "bidirectional",
                                               .help = "A* from both ends at once",
                                               .label = "Bidirectional A*",
                                               .order = Order::CostPlusEstimate,
                                               .optimal = Optimal::WithAdmissibleEstimate,
                                               .supports = kEveryFeature & ~(kSeveralGoals | kTurnCost),
                                               .prepares = "moves",
                                               .options = "heuristic weight ties",
                                               .steps = "two-frontiers"},
                                      .list_tables = list_two_way_tables,
                                      .make_finder = make_finder};

}  // namespace gridlight::path
