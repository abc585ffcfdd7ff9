#include "core/judge/judge.hpp"

#include <cmath>

#include "core/judge/faults.hpp"
#include "core/judge/wording.hpp"
#include "core/text/words.hpp"

namespace gridlight::judge {
namespace {

constexpr int64_t kWorkPerStep = 20;
// A cost may be written to two decimals.
constexpr double kRounding = 0.0051;

// Gives the goal at which the log ends; kNoNode if it rightly ends at none, or has a fault.
Task<NodeId> follow(Context& context, StateSpace& space, Follower& follower, std::span<const int32_t> log,
                    Judgement& judgement) {
  const size_t arity = space.spell(space.start()).size();
  int32_t step = 1;
  int32_t repeats = 0;
  NodeId end = kNoNode;
  for (; !log.empty() && end == kNoNode && !follower.out_of_memory; log = log.subspan(arity), ++step) {
    if (context.spend(kWorkPerStep)) co_await context.pause();
    const auto state = space.parse(log.first(arity));
    const NodeId id = state ? follower.find(*state) : kNoNode;
    if (id == kNoNode) {
      judgement.fault = not_waiting(space, follower, step, log.first(arity));
      co_return kNoNode;
    }
    if (follower.is_closed(id) && !follower.facts(id).bettered) {
      ++repeats;
      continue;
    }
    if (follower.due() != kNoNode && follower.precedes(follower.due(), id)) {
      judgement.fault = out_of_turn(space, follower, step, id);
      co_return kNoNode;
    }
    follower.expand(id, step);
    if (space.is_goal(follower.state(id))) end = id;
  }
  if (repeats > 0) {
    judgement.remarks.push_back(concat({repeats, repeats == 1 ? " step expands" : " steps expand",
                                        " a state again at no gain. Skipping those that are done saves the work."}));
  }
  if (!log.empty()) judgement.remarks.emplace_back("It went on after it had taken the goal.");
  if (end != kNoNode || follower.out_of_memory || follower.due() == kNoNode) co_return end;

  // The first way by which breadth-first search reaches the goal is as short as any.
  end = follower.goal();
  if (end == kNoNode || (follower.order != Order::Queue && follower.precedes(follower.due(), end))) {
    judgement.fault = stopped_early(space, follower, step);
    co_return kNoNode;
  }
  follower.expand(end, step);
  co_return end;
}

// By Dijkstra's algorithm, in a space that has a path. Nothing if it runs out of memory.
Task<std::optional<double>> least_cost(Context& context, StateSpace& space) {
  Follower follower(space, Order::Cost, context.memory, nullptr);
  while (!follower.out_of_memory) {
    const NodeId id = follower.due();
    if (space.is_goal(follower.state(id))) co_return follower.facts(id).cost;
    follower.expand(id, 0);
    if (context.spend(kWorkPerStep)) co_await context.pause();
  }
  co_return std::nullopt;
}

Task<std::string> other_reading(Context& context, StateSpace& space, const Claim& claim) {
  const Numbers swapped = transposed(space, claim.log);
  if (space.cells != Cells::None && co_await is_true_run(context, space, claim.order, swapped))
    co_return " Its coordinates seem swapped: read row first, the whole log is right.";
  constexpr std::pair<Order, const char*> kOrders[]{{Order::Cost, "Dijkstra's algorithm, which has no estimate"},
                                                    {Order::Queue, "breadth-first search, which ignores costs"},
                                                    {Order::CostPlusEstimate, "A*"},
                                                    {Order::Estimate, "greedy search, which ignores the cost so far"}};
  for (const auto& [order, name] : kOrders) {
    if (order == claim.order) continue;
    if (co_await is_true_run(context, space, order, claim.log))
      co_return concat({" The whole log is right for ", name, "."});
  }
  co_return std::string();
}

// `least` is the cost of a cheapest path, where the order promises one.
std::optional<Fault> check_result(StateSpace& space, const Claim& claim, std::optional<double> least,
                                  Judgement& judgement) {
  const size_t found_moves = judgement.path.size() - 1;
  const double found_cost = judgement.cost;
  if (claim.path && claim.path->empty())
    return Fault{.reason =
                     concat({"It says that there is no path, but it found one of cost ", amount(found_cost), "."})};
  if (auto fault = claim.path ? walk(space, *claim.path, judgement) : std::nullopt) return fault;
  const size_t moves = judgement.path.size() - 1;
  if (claim.order == Order::Queue && moves > found_moves)
    return Fault{.reason = concat({"Its path has ", moves, " moves, but its search found one of ", found_moves, "."})};
  if (claim.cost && (least || claim.path) && std::abs(*claim.cost - judgement.cost) > kRounding)
    return Fault{.reason =
                     concat({"It answers ", amount(*claim.cost), ", but the cost is ", amount(judgement.cost), "."})};
  if (claim.cost && claim.order == Order::Queue && std::abs(*claim.cost - judgement.cost) > kRounding &&
      *claim.cost != static_cast<double>(moves))
    return Fault{.reason = concat({"It answers ", amount(*claim.cost), ", but the path has ", moves, " moves."})};
  if (!least) return std::nullopt;
  judgement.is_cheapest = !is_less(*least, judgement.cost);
  if (judgement.is_cheapest) return std::nullopt;
  const std::string gap =
      concat({"Its path costs ", amount(judgement.cost), ", and the cheapest ", amount(*least), "."});
  if (is_less(found_cost, judgement.cost))
    return Fault{
        .reason = gap + " Its order is right, so it seems to keep a state's old parent when a cheaper way turns up."};
  if (space.bound == Bound::Unknown) return Fault{.reason = gap + " Its order is right, so the estimate is to blame."};
  judgement.remarks.push_back(gap + " That is the price of an estimate that can overestimate.");
  return std::nullopt;
}

}  // namespace

Numbers transposed(StateSpace& space, Numbers states) {
  const size_t stride = space.cells == Cells::All ? 2 : space.spell(space.start()).size();
  for (size_t i = 0; i + 1 < states.size(); i += stride) std::swap(states[i], states[i + 1]);
  return states;
}

Task<bool> is_true_run(Context& context, StateSpace& space, Order order, std::span<const int32_t> log) {
  Follower follower(space, order, context.memory, nullptr);
  Judgement judgement;
  co_await follow(context, space, follower, log, judgement);
  co_return !judgement.fault && !follower.out_of_memory;
}

Task<bool> judge(Context& context, StateSpace& space, const Claim& claim, Judgement& judgement) {
  {
    Follower follower(space, claim.order, context.memory, context.listener);
    const NodeId end = co_await follow(context, space, follower, claim.log, judgement);
    if (follower.out_of_memory) co_return false;
    judgement.counts = follower.counts;
    judgement.events = follower.events;
    judgement.per_depth = std::move(follower.per_depth);
    if (end != kNoNode) {
      judgement.path = follower.way_to(end);
      judgement.cost = follower.facts(end).cost;
    }
  }
  std::optional<Fault>& fault = judgement.fault;
  if (fault) {
    if (fault->is_explained) co_return true;
    const std::string cause = co_await other_reading(context, space, claim);
    fault->reason += cause;
    fault->is_explained = !cause.empty();
    co_return true;
  }

  if (!judgement.path.empty()) {
    std::optional<double> least;
    if (claim.order == Order::Cost || claim.order == Order::CostPlusEstimate) least = judgement.cost;
    if (claim.order == Order::CostPlusEstimate && space.bound != Bound::Consistent) {
      least = co_await least_cost(context, space);
      if (!least) co_return false;
    }
    fault = check_result(space, claim, least, judgement);
  } else if (claim.cost || (claim.path && !claim.path->empty())) {
    if (claim.path) fault = walk(space, *claim.path, judgement);
    if (!fault) fault = Fault{.reason = "It gives an answer, but there is no path."};
  }
  const auto steps = static_cast<int32_t>(claim.log.size() / space.spell(space.start()).size());
  if (fault) fault->step = steps + 1;
  co_return true;
}

}  // namespace gridlight::judge
