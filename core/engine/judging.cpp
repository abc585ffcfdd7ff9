#include "core/engine/judging.hpp"

#include "core/engine/reply.hpp"

namespace gridlight {
namespace {

using judge::Numbers;
using judge::State;
using judge::StateSpace;

Expected<Numbers> states_in(const Options& options, const OptionSpec& spec, StateSpace& space) {
  Numbers numbers;
  for (const std::string_view word : split(options.text(spec), " ,\t\r\n")) {
    const auto number = parse_integer(word);
    if (!number) return bad_input({}, concat({in_quotes(word), " in ", spec.name}), "a whole number");
    numbers.push_back(static_cast<int32_t>(std::clamp<int64_t>(*number, INT32_MIN, INT32_MAX)));
  }
  const size_t arity = space.spell(space.start()).size();
  if (numbers.size() % arity == 0) return numbers;
  return bad_input({}, concat({numbers.size(), " number(s) in ", spec.name}), concat({arity, " for each state"}));
}

Value describe_state(StateSpace& space, State state) {
  return Value::record()
      .set("state", Value::numbers(space.spell(state)))
      .set("isGoal", space.is_goal(state))
      .set("estimate", space.heuristic(state));
}

Task<std::string> other_rules(Request& request, const Judging& judging, const judge::Claim& claim) {
  for (const Variation& variation : judging.variations) {
    Options varied = request.options;
    varied.replace(variation.option, variation.value);
    Request other(request.puzzle, varied, request.context);
    const OpenedSpace space = co_await judging.open(other);
    if (!space || *space == nullptr) continue;
    if (co_await judge::is_true_run(request.context, **space, claim.order, claim.log))
      co_return concat({" The whole log is right ", variation.words, "."});
  }
  co_return std::string();
}

Value describe_judgement(const judge::Judgement& judgement) {
  Value remarks = Value::list();
  for (const std::string& remark : judgement.remarks) remarks.push(remark);
  Value fault;
  if (const auto& found = judgement.fault) {
    fault = Value::record().set("step", found->step).set("reason", found->reason);
    fault.set("took", found->took).set("due", found->due);
  }
  return Value::record()
      .set("fault", std::move(fault))
      .set("remarks", std::move(remarks))
      .set("events", judgement.events);
}

}  // namespace

Task<Reply> list_successors(Request& request, const Judging& judging) {
  OpenedSpace opened = co_await judging.open(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  StateSpace& space = **opened;
  auto numbers = states_in(request.options, kStateOption, space);
  if (!numbers) co_return failure(numbers);
  const Numbers start = space.spell(space.start());
  if (numbers->size() > start.size()) co_return bad_input({}, "several states", "one");
  const auto state = space.parse(numbers->empty() ? start : *numbers);
  Value moves = Value::list();
  for (const auto& move : state ? space.moves_from(*state) : std::span<const StateSpace::Move>())
    moves.push(describe_state(space, move.to).set("cost", space.length_of(move.cost)));
  if (space.ran_out_of_memory()) co_return out_of_memory();
  co_return Value::record()
      .set("from", state ? describe_state(space, *state) : Value())
      .set("moves", std::move(moves))
      .set("inPairs", space.cells == judge::Cells::All);
}

Task<Reply> judge_log(Request& request, const Judging& judging) {
  constexpr Order kOrders[]{Order::Queue, Order::Cost, Order::Estimate, Order::CostPlusEstimate};
  const Options& options = request.options;
  OpenedSpace opened = co_await judging.open(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  StateSpace& space = **opened;
  auto log = states_in(options, kLogOption, space);
  if (!log) co_return failure(log);
  auto path = states_in(options, kPathOption, space);
  if (!path) co_return failure(path);
  judge::Claim claim{.order = kOrders[options.choice<int>(kJudgedAsOption)], .log = std::move(*log)};
  if (options.has(kPathOption.name)) claim.path = std::move(*path);
  if (options.has(kAnswerOption.name)) claim.cost = options.number(kAnswerOption);

  judge::Judgement judgement;
  if (!co_await judge::judge(request.context, space, claim, judgement) || space.ran_out_of_memory())
    co_return out_of_memory();
  Value stats = describe(judgement.counts);
  Value solution = judging.describe(space, judgement, stats);
  Outcome outcome;
  auto& fault = judgement.fault;
  if (fault && !fault->is_explained) fault->reason += co_await other_rules(request, judging, claim);
  // A fault with no place leaves a legal path, which is worth seeing.
  if (fault && (fault->took || judgement.path.empty())) {
    outcome.end_at_limit(Limit::Query, fault->reason);
  } else if (judgement.path.empty()) {
    outcome.end_unsolvable("Nothing is left on the frontier, so there is no path.");
  } else {
    outcome.end_solved(judgement.cost, judgement.is_cheapest);
  }
  co_return describe(outcome, std::move(solution), std::move(stats), "judgedAs")
      .set("judgement", describe_judgement(judgement));
}

}  // namespace gridlight
