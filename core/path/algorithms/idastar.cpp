#include "core/path/algorithms.hpp"
#include "core/path/events.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {
namespace {

// A grid has countless ways to each state, so it remembers the least cost at which it has entered one, and does not
// enter again at a higher cost, nor at the same cost in the same round. A node's `parent` holds that round.
class DeepeningFinder final : public GeneralFinder {
 public:
  using GeneralFinder::GeneralFinder;

  bool trace_back(std::vector<NodeId>& states) override {
    for (int i = 0; i < kPathStretch && !stack_.empty(); ++i) states.push_back(stack_.pop().state);
    return stack_.empty();
  }

  Progress step() override {
    if (stack_.empty()) {
      if (next_bound_ == UINT64_MAX) return Progress::Exhausted;
      bound_ = std::exchange(next_bound_, UINT64_MAX);
      ++round_;
      context_.record({.type = kLayer, .cost = problem.shown(bound_), .detail = static_cast<int32_t>(round_)});
      return enter(problem.start(), 0);
    }
    Frame& top = stack_.back();
    for (const Movement::Move& move : movement().moves_from(top.state, top.state).subspan(top.moves_tried)) {
      ++top.moves_tried;
      const Cost cost = top.cost + move.cost;
      if (nodes.contains(move.to)) {
        const Node<Cost>& known = nodes[move.to];
        if (known.cost < cost || (known.cost == cost && known.parent == round_)) continue;
      }
      const Cost total = cost + problem.estimate(move.to);
      if (total <= bound_) return enter(move.to, cost);
      next_bound_ = std::min(next_bound_, total);
      report(kOverBound, move.to, cost);
    }
    const Frame left = stack_.pop();
    report(kRetreat, left.state, left.cost);
    return Progress::Running;
  }

 private:
  struct Frame {
    Cost cost;
    State state;
    uint32_t moves_tried;
  };

  void restart() override {
    stack_.clear();
    round_ = 0;
    next_bound_ = problem.estimate(problem.start());
  }

  Progress enter(State state, Cost cost) {
    const Slot slot = nodes.find_or_add(state);
    if (slot.id == kNoNode || !stack_.make_room(1)) return Progress::OutOfMemory;
    nodes[state] = {.cost = cost, .parent = round_};
    counts.reached += slot.fresh ? 1 : 0;
    ++counts.expanded;
    const bool found = problem.is_goal(state);
    report(kTake, state, cost);
    if (found) report(kFound, state, cost);
    stack_.push_in_room({cost, state, 0});
    return found ? Progress::Found : Progress::Running;
  }

  // The top of the stack is the state's parent.
  void report(int32_t type, State state, Cost cost) {
    if (context_.listener == nullptr) return;
    problem.trace({},
                  {.type = type,
                   .node = static_cast<int32_t>(state),
                   .parent = stack_.empty() ? -1 : static_cast<int32_t>(stack_.back().state),
                   .cost = problem.shown(cost),
                   .estimate = problem.shown(problem.estimate(state)),
                   .waiting = static_cast<int32_t>(stack_.size())},
                  state);
  }

  Buffer<Frame> stack_{context_.memory};
  Cost bound_ = 0;
  Cost next_bound_ = 0;
  uint32_t round_ = 0;
};

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  return std::make_unique<DeepeningFinder>(context, map, plan, make_steps(context, map, plan));
}

}  // namespace

const Algorithm kIdastar{.info = {.name = "idastar",
                                  .help = "Depth first, in rounds, each with a higher bound on cost plus estimate",
                                  .label = "IDA*",
                                  .optimal = Optimal::WithAdmissibleEstimate,
                                  .supports = kEveryFeature,
                                  .prepares = kMoves,
                                  .options = "heuristic weight",
                                  .steps = "rounds"},
                         .make_finder = make_finder,
                         .needs_reachable_goal = true};

}  // namespace gridlight::path
