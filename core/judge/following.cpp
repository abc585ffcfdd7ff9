#include "core/judge/following.hpp"

namespace gridlight::judge {
namespace {

constexpr int64_t kWorkPerStep = 20;

// Whether a search may stop here, with the goal still on its frontier.
bool may_stop(Follower& follower, NodeId goal, int32_t last_step) {
  const Method& method = follower.method;
  if (method.mistake == Mistake::StopsOnReachingGoal) return follower.facts(goal).reached_at == last_step;
  // The first path by which breadth-first search reaches the goal is as short as any, and depth-first promises nothing.
  return method.order == Order::Queue || method.order == Order::Stack ||
         !follower.precedes(follower.next_expected(), goal);
}

}  // namespace

Task<Followed> follow(Context& context, Follower& follower, std::span<const int32_t> log) {
  using enum Followed::Ending;
  const StateSpace& space = follower.space;
  const size_t arity = space.arity();
  Followed run;
  const auto ended = [&](Followed::Ending ending, NodeId node = kNoNode) {
    run.ending = ending;
    run.node = node;
    return run;
  };
  int32_t deepest = 1;
  bool has_restarted = false;
  for (; !log.empty() && !follower.out_of_memory; ++run.step) {
    if (context.spend(kWorkPerStep)) co_await context.pause();
    const auto state = space.parse(log.first(arity));
    log = log.subspan(arity);
    const NodeId id = state ? follower.find(*state) : kNoNode;
    if (id == kNoNode) co_return ended(NotReached);
    if (follower.is_closed(id) && !follower.facts(id).was_improved) {
      ++run.repeats;
      has_restarted |= id == 0;
      continue;
    }
    if (follower.next_expected() != kNoNode && follower.precedes(follower.next_expected(), id))
      co_return ended(OutOfOrder, id);
    if (follower.method.deepens && follower.facts(id).depth > deepest && !space.is_goal(*state)) {
      if (!std::exchange(has_restarted, false)) co_return ended(NoNewIteration, id);
      ++deepest;
    }
    follower.expand(id, run.step);
    run.continued = !log.empty();
    if (space.is_goal(*state)) co_return ended(Complete, id);
  }
  if (follower.out_of_memory || follower.next_expected() == kNoNode) co_return ended(Complete);
  const NodeId goal = follower.goal();
  if (goal == kNoNode || !may_stop(follower, goal, run.step - 1)) co_return ended(StoppedEarly);
  follower.expand(goal, run.step);
  co_return ended(Complete, goal);
}

Task<NodeId> run_to_goal(Context& context, Follower& follower) {
  for (;;) {
    const NodeId id = follower.next_expected();
    if (id == kNoNode || follower.out_of_memory) co_return kNoNode;
    if (follower.space.is_goal(follower.state(id))) co_return id;
    follower.expand(id, 0);
    if (context.spend(kWorkPerStep)) co_await context.pause();
  }
}

}  // namespace gridlight::judge
