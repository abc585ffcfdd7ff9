#include "core/judge/judge.hpp"

#include "core/judge/faults.hpp"
#include "core/judge/wording.hpp"
#include "core/text/words.hpp"

namespace gridlight::judge {
namespace {

// The best that a method promises, or that its log found.
struct Best {
  bool exists = false;
  double cost = 0;
  int32_t moves = 0;
};

Best best_at(Follower& follower, NodeId goal) {
  return goal == kNoNode ? Best{} : Best{true, follower.facts(goal).cost, follower.facts(goal).depth};
}

Fault wrong(std::initializer_list<Piece> words) { return {.reason = concat(words)}; }

// The judgement has the path that the log found, or a best one where there is no log.
std::optional<Fault> check_claim(const StateSpace& space, const Method& method, const Claim& claim, const Best& found,
                                 Judgement& judgement) {
  const bool has_path = claim.path && !claim.path->empty();
  if (auto fault = has_path ? walk(space, *claim.path, judgement) : std::nullopt) return fault;
  const auto moves = static_cast<int32_t>(judgement.path.size()) - 1;
  if (moves > space.most_moves)
    return wrong({"Its path has ", moves, " moves, but at most ", space.most_moves, " are allowed."});
  if (!found.exists)
    return claim.cost ? std::optional(wrong({"It gives an answer, but there is no path."})) : std::nullopt;
  if (claim.path && !has_path)
    return wrong({"It says that there is no path, but there is one of cost ", amount(found.cost), "."});
  const bool counts_moves = method.order == Order::Queue;
  if (counts_moves && moves > found.moves)
    return wrong({"Its path has ", moves, " moves, but the shortest has ", found.moves, "."});
  if (!claim.cost || is_about(*claim.cost, judgement.cost)) return std::nullopt;
  if (!method.counts_cost() && *claim.cost == moves) return std::nullopt;
  if (counts_moves) return wrong({"It answers ", amount(*claim.cost), ", but the path has ", moves, " moves."});
  if (!method.counts_cost() && !has_path) return std::nullopt;
  return wrong({"It answers ", amount(*claim.cost), ", but the cost is ", amount(judgement.cost), "."});
}

// For a method that promises a shortest path. `found` is the cost of the one that its log found.
std::optional<Fault> check_length(const StateSpace& space, double found, double least, Judgement& judgement) {
  if (judgement.is_cheapest) return std::nullopt;
  Fault fault = wrong({"Its path costs ", amount(judgement.cost), ", but the shortest costs ", amount(least), "."});
  if (is_less(found, judgement.cost)) return fault;
  if (space.bound == Bound::Unknown) {
    fault.cause = {"overestimate", " Its order is correct, so the heuristic is not admissible, or not consistent."};
    return fault;
  }
  judgement.remarks.push_back(fault.reason + " That can happen with a heuristic that overestimates.");
  return std::nullopt;
}

void remark_on(const Followed& run, const Method& method, Judgement& judgement) {
  if (run.repeats > 0 && method.deepens) {
    judgement.remarks.push_back(
        concat({"Counting every iteration, it made ", run.repeats + judgement.counts.expanded, " expansions."}));
  } else if (run.repeats > 0) {
    judgement.remarks.push_back(concat({run.repeats, run.repeats == 1 ? " step expands" : " steps expand",
                                        " a state again needlessly. A visited set avoids that."}));
  }
  if (run.continued && run.ending == Followed::Ending::Complete)
    judgement.remarks.emplace_back("It continued after expanding the goal.");
}

// The fastest method that finds the optimal result in this space.
const Method& solver_for(const StateSpace& space, bool counts_moves) {
  if (counts_moves && !space.has_equal_steps) return kBfs;
  return space.bound == Bound::Consistent ? kAstar : kDijkstra;
}

}  // namespace

Task<bool> judge(Context& context, const StateSpace& space, const Method& method, const Claim& claim,
                 Judgement& judgement, EventListener* listener) {
  std::optional<Fault>& fault = judgement.fault;
  const bool is_alone = claim.is_result_alone();
  const bool counts_moves = method.order == Order::Queue;
  const bool is_suboptimal = !counts_moves && !method.counts_cost();
  Best found;
  if (is_alone && is_suboptimal && claim.path && !claim.path->empty()) {
    judgement.per_depth = {1};
    fault = check_claim(space, method, claim, {.exists = true}, judgement);
  } else {
    Follower follower(space, is_alone ? solver_for(space, counts_moves) : method, context.memory,
                      is_alone ? nullptr : listener);
    Followed run;
    if (is_alone) {
      run.node = co_await run_to_goal(context, follower);
    } else {
      run = co_await follow(context, follower, claim.log);
      judgement.counts = follower.counts;
      judgement.repeats = method.deepens ? 0 : run.repeats;
      judgement.events = follower.events;
      remark_on(run, method, judgement);
    }
    if (follower.out_of_memory) co_return false;
    judgement.per_depth = std::move(follower.per_depth);
    judgement.met_most_moves = follower.met_most_moves;
    fault = fault_in_order(follower, run, claim.log);
    if (fault) co_return true;
    found = best_at(follower, run.node);
    if (found.exists) judgement.path = follower.path_to(run.node);
    judgement.cost = found.cost;
    fault = check_claim(space, method, claim, found, judgement);
    if (!is_alone && method.counts_cost() && !fault && is_less(found.cost, judgement.cost)) {
      fault = stale_parent(follower, judgement);
    }
  }

  const bool is_least =
      counts_moves ? space.has_equal_steps
                   : is_alone || (method.counts_cost() && (!method.is_informed() || space.bound == Bound::Consistent));
  if (!fault && found.exists && !is_suboptimal) {
    Best least = found;
    if (!is_least) {
      Follower solver(space, solver_for(space, false), context.memory, nullptr);
      least = best_at(solver, co_await run_to_goal(context, solver));
      if (solver.out_of_memory) co_return false;
    }
    judgement.is_cheapest = !is_less(least.cost, judgement.cost);
    if (method.counts_cost()) fault = check_length(space, found.cost, least.cost, judgement);
  }
  if (fault) fault->step = static_cast<int32_t>(claim.log.size() / space.arity()) + 1;
  co_return true;
}

}  // namespace gridlight::judge
