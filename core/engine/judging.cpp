#include "core/engine/judging.hpp"

#include "core/engine/readings.hpp"
#include "core/engine/reply.hpp"

namespace gridlight {
namespace {

using judge::Fault;
using judge::Numbers;
using judge::State;
using judge::StateSpace;

Expected<Numbers> states_in(const Options& options, const OptionSpec& spec, const StateSpace& space) {
  Numbers numbers;
  for (const std::string_view word : split(options.text(spec), " ,\t\r\n")) {
    const auto number = parse_integer(word);
    if (!number) return bad_input({}, concat({in_quotes(word), " in ", spec.name}), "a whole number");
    numbers.push_back(static_cast<int32_t>(std::clamp<int64_t>(*number, INT32_MIN, INT32_MAX)));
  }
  const size_t arity = space.arity();
  if (numbers.size() % arity == 0) return numbers;
  return bad_input({}, concat({numbers.size(), " number(s) in ", spec.name}), concat({arity, " for each state"}));
}

Value describe_state(StateSpace& space, State state) {
  return Value::record()
      .set("state", Value::numbers(space.spell(state)))
      .set("isGoal", space.is_goal(state))
      .set("estimate", space.heuristic(state));
}

enum class Rules : uint8_t { Found, Fixed, Given };

// A log that is a correct run of something that the options rule out does not prove a mistake. Nearly any short log is
// a valid depth-first search, so that alone does not outweigh a mistake that fits.
void note_other_search(const LogReading& other, const LogReading& judged, Fault& fault) {
  if (other.method == nullptr || other.judgement.fault) return;
  if (other.method->order == Order::Stack && !fault.cause.name.empty()) return;
  std::string words = fault.part == Fault::Part::Order
                          ? concat({" The whole log is a correct run of ", other.method->words})
                          : " It would be correct";
  const char* joint = " with ";
  const std::vector<const char*> assumed = judged.conventions();
  for (const std::string_view convention : other.conventions()) {
    if (std::ranges::count(assumed, convention) == 0) words += concat({std::exchange(joint, " and "), convention});
  }
  if (fault.cause.name == "illegal-move") {
    words.insert(0, fault.cause.words);
  } else if (!fault.cause.name.empty()) {
    fault.cause = {"other-search", concat({words, ", but it also fits this mistake:", fault.cause.words})};
    return;
  }
  fault.cause = {"other-search", words + "."};
}

Value describe_judgement(const LogReading& reading) {
  const judge::Judgement& judgement = reading.judgement;
  Value remarks = Value::list();
  for (const std::string& remark : judgement.remarks) remarks.push(remark);
  Value conventions = Value::list();
  for (const char* words : reading.conventions()) conventions.push(words);
  Value fault;
  if (const auto& found = judgement.fault) {
    fault = Value::record().set("step", found->step).set("reason", found->reason + found->cause.words);
    fault.set("cause", found->cause.name.empty() ? Value() : Value(found->cause.name));
    fault.set("took", found->actual).set("due", found->expected);
  }
  return Value::record()
      .set("fault", std::move(fault))
      .set("remarks", std::move(remarks))
      .set("algorithm", reading.method->name)
      .set("conventions", std::move(conventions))
      .set("events", judgement.events);
}

Value describe_reading(const Judging& judging, const LogReading& reading) {
  const judge::Judgement& judgement = reading.judgement;
  Value stats = describe(judgement.counts);
  Value solution = judging.describe(*reading.space, judgement, stats);
  Outcome outcome;
  // A fault in the result may leave a legal path, which is worth seeing.
  if (!judgement.path.empty()) {
    outcome.end_solved(judgement.cost, judgement.is_cheapest);
  } else if (judgement.fault) {
    outcome.end_at_limit(Limit::Query, judgement.fault->reason + judgement.fault->cause.words);
  } else if (judgement.met_most_moves) {
    outcome.end_at_limit(Limit::Query, concat({"There is no path of at most ", reading.space->most_moves, " moves."}));
  } else {
    outcome.end_unsolvable("The frontier is empty, so there is no path.");
  }
  return describe(outcome, std::move(solution), std::move(stats), judgement.fault ? "judgedAs" : "maxMoves")
      .set("judgement", describe_judgement(reading));
}

}  // namespace

Task<Reply> list_successors(Request& request, const Judging& judging) {
  OpenedSpace opened = co_await judging.open(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  StateSpace& space = **opened;
  request.puzzle.keep<Judging>(judging);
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
  const Options& options = request.options;
  OpenedSpace opened = co_await judging.open(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  const StateSpace& space = **opened;
  auto log = states_in(options, kLogOption, space);
  if (!log) co_return failure(log);
  auto path = states_in(options, kPathOption, space);
  if (!path) co_return failure(path);
  judge::Claim claim{.log = std::move(*log)};
  if (options.has(kPathOption.name)) claim.path = std::move(*path);
  if (options.has(kAnswerOption.name)) claim.cost = options.number(kAnswerOption);

  const auto rules = options.choice<Rules>(kRulesOption);
  AllowedVariations allowed{
      split(kJudgedAsOption.choices)[options.choice<size_t>(kJudgedAsOption)], {}, rules == Rules::Found};
  if (options.has(kRowFirstOption.name) || rules == Rules::Given) allowed.row_first = options.flag(kRowFirstOption);
  LogReading reading = co_await best_reading(request, judging, space, claim, allowed);
  if (reading.method == nullptr || reading.space->ran_out_of_memory()) co_return out_of_memory();
  if (std::optional<Fault>& fault = reading.judgement.fault) {
    const bool is_in_order = fault->part == Fault::Part::Order;
    AllowedVariations wider{is_in_order ? "auto" : allowed.algorithm, {}, rules != Rules::Given, true};
    if (rules == Rules::Given) wider.row_first = allowed.row_first;
    note_other_search(co_await best_reading(request, judging, space, claim, wider), reading, *fault);
  }
  if (request.context.listener != nullptr && !co_await replay(request, judging, reading, claim))
    co_return out_of_memory();
  co_return describe_reading(judging, reading);
}

}  // namespace gridlight
