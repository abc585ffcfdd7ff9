#include "core/path/algorithms/deepening/deepening_finder.hpp"

#include "core/path/events.hpp"

namespace gridlight::path {
namespace {

// A grid has countless paths to each state, so it remembers the least cost or depth at which it has entered one, and
// does not enter again at a higher one, nor at the same one in the same round. A node's `parent` holds that round.
class DeepeningFinder final : public PagedFinder {
 public:
  DeepeningFinder(const SearchSetup& setup, Rounds rounds)
      : PagedFinder(kept<PagedNodes<Cost>>(setup)),
        problem_(setup),
        tracer_{setup.listener},
        stack_(setup.context.memory),
        rounds_(rounds),
        limit_(rounds == Rounds::ByCost ? kNoDepthLimit : setup.plan.depth_limit) {
    problem = &problem_;
  }

  bool trace_back(std::vector<NodeId>& states) override {
    for (int i = 0; i < kPathStretch && !stack_.empty(); ++i) states.push_back(stack_.pop().state);
    return stack_.empty();
  }

  Progress step(int expansions) override {
    Progress progress = Progress::Running;
    while (progress == Progress::Running && expansions-- > 0) progress = step_once();
    return progress;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { problem_.append_path(states, trail); }

 private:
  struct Frame {
    Cost cost;
    State state;
    uint32_t moves_tried;
  };

  Progress step_once() {
    if (stack_.empty()) {
      if (next_bound_ == UINT64_MAX) return Progress::Exhausted;
      met_depth_limit = rounds_ != Rounds::ByCost && next_bound_ > limit_;
      if (met_depth_limit) return Progress::Exhausted;
      bound_ = std::exchange(next_bound_, UINT64_MAX);
      ++round_;
      tracer_.record({.type = kLayer, .cost = shown_bound(), .detail = static_cast<int32_t>(round_)});
      return enter(problem_.start(), 0);
    }
    Frame& top = stack_.back();
    std::optional<Frame> deeper;
    uint32_t move = 0;
    problem_.successors(top.state, top.state, [&](State to, Cost step) {
      if (deeper || move++ < top.moves_tried) return;
      ++top.moves_tried;
      if (admits(to, top.cost + step)) deeper = {top.cost + step, to};
    });
    if (deeper) return enter(deeper->state, deeper->cost);
    const Frame left = stack_.pop();
    report(kRetreat, left.state, left.cost);
    return Progress::Running;
  }

  // Of a state that is about to be entered: what the bound is on. With no bound at all, every path is as good as
  // another.
  Cost distance_at(Cost cost) const {
    if (rounds_ == Rounds::ByCost) return cost;
    return bound_ == kNoDepthLimit ? 0 : stack_.size();
  }

  float shown_bound() const {
    if (rounds_ == Rounds::ByCost) return problem_.shown(bound_);
    return bound_ == kNoDepthLimit ? -1 : static_cast<float>(bound_);
  }

  bool admits(State state, Cost cost) {
    const Cost distance = distance_at(cost);
    if (nodes.contains(state)) {
      const Node<Cost>& known = nodes[state];
      if (known.cost < distance || (known.cost == distance && known.parent == round_)) return false;
    }
    const Cost total = distance + problem_.estimate(state);
    if (total <= bound_) return true;
    next_bound_ = std::min(next_bound_, total);
    report(kOverBound, state, cost);
    return false;
  }

  bool restart() override {
    stack_.clear();
    round_ = 0;
    met_depth_limit = false;
    next_bound_ = rounds_ == Rounds::One ? limit_ : problem_.estimate(problem_.start());
    return true;
  }

  Progress enter(State state, Cost cost) {
    const Slot slot = nodes.find_or_add(state);
    if (slot.id == kNoNode || !stack_.make_room(1)) return Progress::OutOfMemory;
    nodes[state] = {.cost = distance_at(cost), .parent = round_};
    counts.reached += slot.fresh ? 1 : 0;
    ++counts.expanded;
    const bool found = problem_.is_goal(state);
    report(kTake, state, cost);
    if (found) report(kFound, state, cost);
    stack_.push_in_room({cost, state, 0});
    return found ? Progress::Found : Progress::Running;
  }

  // The top of the stack is the state's parent.
  void report(int32_t type, State state, Cost cost) {
    if (is_deaf(tracer_)) return;
    problem_.trace(tracer_,
                   {.type = type,
                    .node = static_cast<int32_t>(state),
                    .parent = stack_.empty() ? -1 : static_cast<int32_t>(stack_.back().state),
                    .cost = problem_.shown(cost),
                    .estimate = problem_.shown(problem_.estimate(state)),
                    .waiting = static_cast<int32_t>(stack_.size())},
                   state);
  }

  StepProblem problem_;
  MaybeTracer tracer_;
  Buffer<Frame> stack_;
  Rounds rounds_;
  uint32_t limit_;
  Cost bound_ = 0;
  Cost next_bound_ = 0;
  uint32_t round_ = 0;
};

}  // namespace

std::unique_ptr<Finder> make_deepening_finder(const SearchSetup& setup, Rounds rounds) {
  return std::make_unique<DeepeningFinder>(setup, rounds);
}

}  // namespace gridlight::path
