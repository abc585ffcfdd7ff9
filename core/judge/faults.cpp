#include "core/judge/faults.hpp"

#include "core/judge/wording.hpp"
#include "core/text/words.hpp"

namespace gridlight::judge {
namespace {

// How many of the latest states are asked whether they could have led to one that was never reached.
constexpr int64_t kSuspects = 50'000;

std::optional<Point> cell_of(StateSpace& space, Follower& follower, NodeId id) {
  return space.cell_of(follower.state(id), follower.state(follower.parent(id)));
}

// "(3, 4) at cost 2 + estimate 5 = 7"
std::string ranked(StateSpace& space, Follower& follower, NodeId id) {
  const Follower::Facts& facts = follower.facts(id);
  const std::string name = name_of(space, follower.state(id));
  if (follower.order == Order::Queue) return concat({name, " at depth ", facts.depth});
  if (follower.order == Order::Cost) return concat({name, " at cost ", amount(facts.cost)});
  if (follower.order == Order::Estimate) return concat({name, " at estimate ", amount(facts.estimate)});
  return concat({name, " at cost ", amount(facts.cost), " + estimate ", amount(facts.estimate), " = ",
                 amount(follower.priority(id))});
}

std::string why_unreached(StateSpace& space, Follower& follower, State state) {
  const int64_t last = follower.counts.reached - 1;
  for (int64_t id = last; id >= 0 && id > last - kSuspects; --id) {
    const State from = follower.state(id);
    const std::string why = follower.is_closed(id) ? space.why_no_move(from, state) : "";
    if (!why.empty()) return concat({" The move from ", name_of(space, from), " ", why, "."});
  }
  return {};
}

}  // namespace

Fault not_waiting(StateSpace& space, Follower& follower, int32_t step, std::span<const int32_t> numbers) {
  const auto state = space.parse(numbers);
  const NodeId due = follower.due();
  Fault fault{.step = step, .took = space.cell_in(numbers)};
  const std::string cause = state ? why_unreached(space, follower, *state) : "";
  fault.is_explained = !cause.empty();
  fault.reason = concat({"It took ", name_of(space, numbers), ", which ",
                         state ? "no legal move has reached" : state.error(), ".", cause});
  if (due == kNoNode) {
    fault.reason += " Nothing was left to take.";
  } else {
    fault.due = cell_of(space, follower, due);
    fault.reason += concat({" It should have taken ", ranked(space, follower, due), "."});
  }
  return fault;
}

Fault out_of_turn(StateSpace& space, Follower& follower, int32_t step, NodeId took) {
  const NodeId due = follower.due();
  const Follower::Facts& facts = follower.facts(due);
  const auto parent_of = [&](NodeId id) { return name_of(space, follower.state(follower.parent(id))); };
  Fault fault{.step = step,
              .reason = concat({"It took ", ranked(space, follower, took), ", but ", ranked(space, follower, due),
                                " was waiting, and comes first."}),
              .took = cell_of(space, follower, took),
              .due = cell_of(space, follower, due)};
  if (space.is_goal(follower.state(due))) {
    fault.reason += " That is the goal, where the search should have ended.";
  } else if (!is_less(follower.priority_at(due, facts.first_cost), follower.priority(took))) {
    fault.reason += concat({" Expansion ", facts.reached_at, " found it a cheaper way, from ", parent_of(due),
                            "; the program seems not to have relaxed it, and to have kept the cost ",
                            amount(facts.first_cost), "."});
  } else {
    fault.is_explained = false;
    if (follower.order == Order::Cost || follower.order == Order::CostPlusEstimate) {
      fault.reason += concat({" Their last moves, from ", parent_of(took), " and ", parent_of(due), ", cost ",
                              amount(follower.facts(took).last_move), " and ", amount(facts.last_move), "."});
    }
  }
  return fault;
}

Fault stopped_early(StateSpace& space, Follower& follower, int32_t step) {
  const NodeId due = follower.due();
  const NodeId goal = follower.goal();
  const std::string waiting = ranked(space, follower, due);
  Fault fault{.step = step, .due = cell_of(space, follower, due)};
  if (goal == kNoNode) {
    fault.reason = concat({step == 1 ? "It expanded nothing" : "It stopped before it had reached the goal", ", with ",
                           waiting, " still waiting."});
    return fault;
  }
  fault.took = cell_of(space, follower, goal);
  fault.reason = concat({"It stopped on reaching the goal, ", ranked(space, follower, goal), ", but ", waiting,
                         " comes first, and may lead to a cheaper way."});
  fault.reason += " Stop when the goal is taken, not when it is reached.";
  return fault;
}

std::optional<Fault> walk(StateSpace& space, std::span<const int32_t> states, Judgement& judgement) {
  const State start = space.start();
  const size_t arity = space.spell(start).size();
  std::vector<State> path;
  double cost = 0;
  for (; !states.empty(); states = states.subspan(arity)) {
    const auto refusal = [&](std::initializer_list<Piece> words) {
      return Fault{.reason = concat(words), .took = space.cell_in(states)};
    };
    const std::string name = name_of(space, states.first(arity));
    const auto state = space.parse(states.first(arity));
    if (!state) return refusal({"Its path goes through ", name, ", which ", state.error(), "."});
    if (path.empty() && *state != start) {
      return refusal({"Its path begins at ", name, ", not at the start, ", name_of(space, start), ".",
                      space.is_goal(*state) ? " It seems to run backwards." : ""});
    }
    if (!path.empty()) {
      std::optional<double> cheapest;
      for (const auto& move : space.moves_from(path.back())) {
        const double length = space.length_of(move.cost);
        if (move.to == *state) cheapest = std::min(length, cheapest.value_or(length));
      }
      if (!cheapest) {
        const std::string why = space.why_no_move(path.back(), *state);
        return refusal({"Its path goes from ", name_of(space, path.back()), " to ", name, ", which ",
                        why.empty() ? "is not one move" : why, "."});
      }
      cost += *cheapest;
    }
    path.push_back(*state);
  }
  if (!space.is_goal(path.back())) {
    return Fault{.reason = concat({"Its path ends at ", name_of(space, path.back()), ", which is not the goal."}),
                 .took = space.cell_of(path.back(), path[path.size() > 1 ? path.size() - 2 : 0])};
  }
  judgement.path = std::move(path);
  judgement.cost = cost;
  return std::nullopt;
}

}  // namespace gridlight::judge
