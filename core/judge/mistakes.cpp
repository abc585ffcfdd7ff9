#include "core/judge/mistakes.hpp"

#include "core/grid/direction.hpp"
#include "core/judge/faults.hpp"
#include "core/judge/wording.hpp"
#include "core/text/words.hpp"

namespace gridlight::judge {
namespace {

std::vector<Method> mistaken_forms(const StateSpace& space, const Method& method) {
  std::vector<Method> forms;
  const auto add = [&](Mistake mistake, Point skipped = {}) {
    forms.push_back(method);
    forms.back().mistake = mistake;
    forms.back().skipped = skipped;
    forms.back().relaxes &= mistake != Mistake::NeverRelaxes;
  };
  if (method.counts_cost()) {
    for (const Mistake each : {Mistake::NeverRelaxes, Mistake::StopsOnReachingGoal, Mistake::HighestFirst}) add(each);
  }
  if (space.cells != Cells::First) return forms;
  if (space.arity() > 2) add(Mistake::RemembersOnlyCells);
  for (const Direction direction : kAllDirections) add(Mistake::SkipsDirection, step_of(direction));
  return forms;
}

// The cheaper path that the program ignored: to the state that was expected next, or else the first on the path to the
// goal.
Task<std::string> first_unrelaxed(Context& context, const StateSpace& space, const Method& method, const Claim& claim) {
  Follower follower(space, method, context.memory, nullptr);
  const Followed run = co_await follow(context, follower, claim.log);
  std::string words;
  NodeId id = run.ending == Followed::Ending::Complete ? run.node : follower.next_expected();
  for (; id != kNoNode && id != 0; id = follower.parent(id)) {
    const Follower::Facts& facts = follower.facts(id);
    if (is_less(facts.cost, facts.first_cost))
      words =
          concat({cheaper_path_to(follower, id), ", but the program kept the cost ", amount(facts.first_cost), "."});
    if (!words.empty()) break;
  }
  co_return words;
}

Cause cause_of(const StateSpace& space, const Method& form) {
  if (form.mistake == Mistake::NeverRelaxes)
    return {"never-relaxes", " It never relaxes a state that is on the frontier."};
  if (form.mistake == Mistake::StopsOnReachingGoal)
    return {"stops-early", " It stops when it first reaches the goal, but should continue until it expands it."};
  if (form.mistake == Mistake::HighestFirst)
    return {"highest-first", " It expands the highest priority first, not the lowest."};
  if (form.mistake == Mistake::RemembersOnlyCells) {
    return {"forgets-state", concat({" It never revisits a cell, so its visited set leaves out the ",
                                     space.rest_of_state, ", which is part of the state."})};
  }
  constexpr const char* kAcross[]{"left", "", "right"};
  constexpr const char* kDown[]{"up", "", "down"};
  const auto [x, y] = form.skipped;
  return {"missing-direction",
          concat({" It never moves ", kDown[y + 1], x != 0 && y != 0 ? " and to the " : "", kAcross[x + 1], "."})};
}

}  // namespace

Task<Cause> find_mistake(Context& context, const StateSpace& space, const Method& method, const Claim& claim) {
  Cause cause;
  if (claim.log.empty()) co_return cause;
  for (const Method& form : mistaken_forms(space, method)) {
    Follower follower(space, form, context.memory, nullptr);
    const Followed run = co_await follow(context, follower, claim.log);
    if (follower.out_of_memory || run.ending != Followed::Ending::Complete) continue;
    // The mistaken search must also come to the result that is claimed.
    const bool has_path = claim.path && !claim.path->empty();
    if (run.node == kNoNode ? has_path || claim.cost : claim.path && !has_path) continue;
    if (run.node != kNoNode) {
      const Follower::Facts& goal = follower.facts(run.node);
      Judgement walked;
      if (has_path && (walk(space, *claim.path, walked) || (method.counts_cost() && !is_about(walked.cost, goal.cost))))
        continue;
      if (claim.cost && !is_about(*claim.cost, goal.cost) && (method.counts_cost() || *claim.cost != goal.depth))
        continue;
    }
    if (!cause.name.empty()) co_return Cause{};
    cause = cause_of(space, form);
    if (form.mistake == Mistake::NeverRelaxes)
      cause.words.insert(0, co_await first_unrelaxed(context, space, method, claim));
  }
  co_return cause;
}

}  // namespace gridlight::judge
