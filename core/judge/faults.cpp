#include "core/judge/faults.hpp"

#include "core/judge/wording.hpp"
#include "core/text/words.hpp"

namespace gridlight::judge {
namespace {

// How many recent states are checked for an illegal move to a state that was never reached.
constexpr int64_t kRecentStates = 50'000;

std::optional<Point> cell_of(Follower& follower, NodeId id) {
  if (id == kNoNode) return std::nullopt;
  return follower.space.cell_of(follower.state(id), follower.state(follower.parent(id)));
}

std::string named(Follower& follower, NodeId id) { return name_of(follower.space, follower.state(id)); }

// "(3, 4) with g + h = 2 + 5 = 7"
std::string ranked(Follower& follower, NodeId id) {
  const Follower::Facts& facts = follower.facts(id);
  const std::string name = named(follower, id);
  const Order order = follower.method.order;
  if (order == Order::Queue) return concat({name, " at depth ", facts.depth});
  if (order == Order::Stack) return concat({name, " from expansion ", facts.reached_at});
  if (order == Order::Cost) return concat({name, " at cost ", amount(facts.cost)});
  if (order == Order::Estimate) return concat({name, " with h = ", amount(facts.estimate)});
  return concat({name, " with g + h = ", amount(facts.cost), " + ", amount(facts.estimate), " = ",
                 amount(follower.priority(id))});
}

Cause why_unreached(Follower& follower, State state) {
  const int64_t last = follower.counts.reached - 1;
  for (int64_t id = last; id >= 0 && id > last - kRecentStates; --id) {
    const std::string why = follower.is_closed(id) ? follower.space.why_no_move(follower.state(id), state) : "";
    if (!why.empty()) return {"illegal-move", concat({" The move from ", named(follower, id), " ", why, "."})};
  }
  return {};
}

void describe_unreached(Follower& follower, std::span<const int32_t> numbers, Fault& fault) {
  const auto state = follower.space.parse(numbers);
  const NodeId next_expected = follower.next_expected();
  fault.actual = follower.space.cell_in(numbers);
  fault.reason = concat({"It expanded ", name_of(follower.space, numbers), ", which ",
                         state ? "no legal move has reached" : state.error(), ". ",
                         next_expected == kNoNode ? "The frontier was empty"
                                                  : "It should have expanded " + ranked(follower, next_expected),
                         "."});
  if (state) fault.cause = why_unreached(follower, *state);
}

// The cheapest move between two states.
std::optional<double> step_between(const StateSpace& space, State from, State to) {
  std::optional<double> cheapest;
  for (const StateSpace::Move& move : space.moves_from(from)) {
    const double length = space.length_of(move.cost);
    if (move.to == to) cheapest = std::min(length, cheapest.value_or(length));
  }
  return cheapest;
}

}  // namespace

std::optional<Fault> fault_in_order(Follower& follower, const Followed& run, std::span<const int32_t> log) {
  using enum Followed::Ending;
  if (run.ending == Complete) return std::nullopt;
  const NodeId next_expected = follower.next_expected();
  const NodeId actual = run.ending == StoppedEarly ? follower.goal() : run.node;
  Fault fault{.part = Fault::Part::Order,
              .step = run.step,
              .actual = cell_of(follower, actual),
              .expected = cell_of(follower, next_expected)};
  if (run.ending == NotReached) {
    const size_t arity = follower.space.arity();
    describe_unreached(follower, log.subspan((run.step - 1) * arity, arity), fault);
  } else if (run.ending == NoNewIteration) {
    fault.expected = cell_of(follower, 0);
    fault.reason = concat({"It expanded ", ranked(follower, actual), " without starting a new iteration."});
  } else if (actual == kNoNode) {
    fault.reason = concat({run.step == 1 ? "It expanded nothing" : "It stopped before reaching the goal", ", with ",
                           ranked(follower, next_expected), " still on the frontier."});
  } else {
    fault.reason =
        concat({run.ending == StoppedEarly ? "It stopped at the goal, " : "It expanded ", ranked(follower, actual),
                ", but ", ranked(follower, next_expected), " was on the frontier and comes first."});
    if (follower.space.is_goal(follower.state(next_expected)))
      fault.reason += " That is the goal, where the search should have ended.";
  }
  return fault;
}

std::optional<Fault> walk(const StateSpace& space, std::span<const int32_t> states, Judgement& judgement) {
  const size_t arity = space.arity();
  std::vector<State> path;
  double cost = 0;
  judgement.path.clear();
  for (;; states = states.subspan(arity)) {
    const auto refusal = [&](std::initializer_list<Piece> words) {
      return Fault{.part = Fault::Part::Path,
                   .walked = static_cast<int32_t>(path.size()),
                   .reason = concat(words),
                   .actual = space.cell_in(states)};
    };
    const std::string name = name_of(space, states.first(arity));
    const auto state = space.parse(states.first(arity));
    if (!state) return refusal({"Its path goes through ", name, ", which ", state.error(), "."});
    if (path.empty() && *state != space.start()) {
      const bool is_reversed = space.is_goal(*state) && space.parse(states.last(arity)) == space.start();
      return refusal({"Its path begins at ", name, ", not at the start, ", name_of(space, space.start()), ".",
                      is_reversed ? " The path is reversed." : ""});
    }
    const auto step = path.empty() ? 0 : step_between(space, path.back(), *state);
    if (!step) {
      const std::string why = space.why_no_move(path.back(), *state);
      return refusal({"Its path goes from ", name_of(space, path.back()), " to ", name, ", which ",
                      why.empty() ? "is not one move" : why, "."});
    }
    cost += *step;
    path.push_back(*state);
    if (states.size() > arity) continue;
    if (!space.is_goal(*state)) return refusal({"Its path ends at ", name, ", which is not the goal."});
    break;
  }
  judgement.path = std::move(path);
  judgement.cost = cost;
  return std::nullopt;
}

std::string cheaper_path_to(Follower& follower, NodeId id) {
  return concat({" Expansion ", follower.facts(id).reached_at, " found a cheaper path to ", named(follower, id),
                 ", from ", named(follower, follower.parent(id))});
}

Fault stale_parent(Follower& follower, const Judgement& judgement) {
  const std::vector<State>& path = judgement.path;
  Fault fault{.reason =
                  concat({"Its path costs ", amount(judgement.cost), ", but its own search found a shorter one."})};
  double cost = 0;
  for (size_t i = 1; i < path.size(); ++i) {
    cost += step_between(follower.space, path[i - 1], path[i]).value_or(0);
    const NodeId id = follower.find(path[i]);
    if (id == kNoNode || !is_less(follower.facts(id).cost, cost)) continue;
    fault.actual = cell_of(follower, id);
    fault.cause = {"old-parent", concat({cheaper_path_to(follower, id), ", but the path keeps its old parent, ",
                                         name_of(follower.space, path[i - 1]), "."})};
    break;
  }
  return fault;
}

}  // namespace gridlight::judge
