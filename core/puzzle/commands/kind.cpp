// The core never runs the code in a puzzle's text. A caller that may run it stores a std::unique_ptr<Rules> in the
// puzzle. wasm/api/rules/replies.ts turns the lists of numbers in these replies into states.
#include "core/engine/kind.hpp"

#include "core/engine/judging.hpp"
#include "core/engine/reply.hpp"
#include "core/puzzle/heuristic_check.hpp"
#include "core/puzzle/solve.hpp"

namespace gridlight::puzzle {
namespace {

constexpr OptionSpec kAllPaths{.name = "allPaths",
                               .type = OptionType::Flag,
                               .label = "All shortest paths",
                               .help = "Also count the shortest paths, and list every state that is on one",
                               .fallback = "false"};
constexpr OptionSpec kPlayed{.name = "played",
                             .type = OptionType::Text,
                             .label = "Moves played",
                             .help = "The moves made so far, each as its index among the successors, from 0"};
constexpr OptionSpec kMaxStates{.name = "maxStates",
                                .type = OptionType::Integer,
                                .label = "State limit",
                                .help = "Check at most this many states",
                                .fallback = "500000",
                                .least = 1,
                                .most = 1e9};

bool claims(const Document& document, const Options& /*options*/) {
  const auto lines = document.lines();
  return !lines.empty() && (lines[0].text == "; puzzle: javascript" || lines[0].text == "; puzzle: python");
}

// Blanks matter in a grid and in code, so the text stays as it is but for its line ends.
Task<Reply> read_command(Request& request) {
  const Document& document = request.puzzle.document();
  if (!claims(document, request.options))
    co_return bad_input({1, 1}, "a text with no rules",
                        R"(a first line of "; puzzle: javascript" or "; puzzle: python")");
  const std::string_view last = document.lines().back().text;
  std::string text;
  for (const char* at = document.lines()[0].text.data(); at != last.data() + last.size(); ++at) {
    if (*at != '\r' || at[1] != '\n') text += *at == '\r' ? '\n' : *at;
  }
  co_return reply_to_read(text + '\n', document.body({}).field("optimal"));
}

Refusal refuse_without_rules() {
  return refuse("this puzzle's rules are code, which runs only when you ask: in the playground, or with --rules FILE");
}

// The caller knows why, and replaces this message.
Refusal refuse_failed_rules() { return refuse("the rules have failed"); }

// It starts where the moves played have led. `played` gets the states before that, if it is given.
Expected<std::unique_ptr<Space>> open_rules(Request& request, Result* played = nullptr) {
  const auto* rules = request.puzzle.kept<std::unique_ptr<Rules>>();
  if (rules == nullptr) return refuse_without_rules();
  auto space = std::make_unique<Space>(**rules, request.context.memory);
  for (const std::string_view word : split(request.options.text(kPlayed))) {
    const auto moves = space->moves_from(space->start());
    const int64_t move = parse_integer(word).value_or(-1);
    if (space->ran_out_of_memory()) break;
    if (move < 0 || std::cmp_greater_equal(move, moves.size()))
      return bad_input({}, "the move " + in_quotes(word), concat({"a number below ", moves.size()}));
    if (played != nullptr && !played->path.push(space->start())) return nullptr;
    space->start_at(moves[move].to);
  }
  if (space->has_failed()) return refuse_failed_rules();
  return space->ran_out_of_memory() ? nullptr : std::move(space);
}

// For each, its length and its numbers. Null if there is no memory for it.
Value describe_states(const Space& space, std::span<const State> states, MemoryBudget& memory) {
  Buffer<double> list(memory);
  for (const State state : states) {
    const auto numbers = space.numbers_of(state);
    if (!list.make_room(numbers.size() + 1)) return {};
    list.push_in_room(static_cast<double>(numbers.size()));
    for (const double number : numbers) list.push_in_room(number);
  }
  return Value::float64s(std::move(list));
}

// Null if there is no memory for it.
Value describe_solution(const Space& space, const Result& result, MemoryBudget& memory) {
  Value path = describe_states(space, result.path, memory);
  Value states = describe_states(space, result.on_shortest, memory);
  if (path.is_null() || states.is_null()) return {};
  Value solution = Value::record().set("path", std::move(path)).set("costs", Value::float64s(result.costs));
  if (!result.on_shortest.empty()) solution.set("count", result.count).set("states", std::move(states));
  return solution;
}

// Also `advise`, which takes the moves played.
Task<Reply> solve_command(Request& request) {
  auto opened = open_rules(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  const Space& space = **opened;
  Result result(request.context.memory);
  const auto stats = [&] {
    Value counts = describe(result.stats);
    if (result.status == Status::Limit) counts.set("latest", Value::float64s(space.numbers_of(result.latest)));
    return counts;
  };
  request.watch(result, stats);
  const Query query{request.algorithm_among(kAlgorithms), request.options.flag(kAllPaths)};
  auto ended = co_await solve(request.context, space, query, result);
  if (space.has_failed()) co_return refuse_failed_rules();
  if (!ended) co_return failure(ended);
  Value solution = describe_solution(space, result, request.context.memory);
  if (solution.is_null()) result.end_out_of_memory();
  if (result.overestimates)
    request.puzzle.notes.add("The heuristic is not admissible: on this path it exceeds the remaining cost.");
  co_return describe(result, std::move(solution), stats());
}

Task<Reply> play_command(Request& request) {
  MemoryBudget& memory = request.context.memory;
  Result played(memory);
  auto opened = open_rules(request, &played);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr || !played.path.push((*opened)->start())) co_return out_of_memory();
  const Space& space = **opened;
  auto measured = co_await measure_path(request.context, space, played);
  if (!measured) co_return failure(measured);
  const bool is_goal = space.is_goal(space.start());
  std::vector<State> next;
  for (const Space::Move& move : is_goal ? std::span<const Space::Move>() : space.moves_from(space.start()))
    next.push_back(move.to);
  Value solution = describe_solution(space, played, memory);
  Value moves = describe_states(space, next, memory);
  if (!*measured || space.ran_out_of_memory() || solution.is_null() || moves.is_null()) co_return out_of_memory();
  Value choices = Value::record().set("path", std::move(moves));
  choices.set("costs", Value::float64s(space.exact_costs().first(next.size())));
  co_return Value::record().set("played", std::move(solution)).set("moves", std::move(choices)).set("solved", is_goal);
}

Task<Reply> check_command(Request& request) {
  auto opened = open_rules(request);
  if (!opened) co_return failure(opened);
  if (*opened == nullptr) co_return out_of_memory();
  const Space& space = **opened;
  if (!space.has_heuristic()) co_return refuse("the rules have no heuristic to check; add estimate(state)");
  MemoryBudget& memory = request.context.memory;
  HeuristicCheck check(memory);
  const Outcome outcome;
  request.watch(outcome, [&] { return Value::record().set("expanded", check.states); });
  if (!co_await check_heuristic(request.context, space, request.options.integer(kMaxStates), check))
    co_return out_of_memory();
  Value overestimates = describe_states(space, check.overestimates, memory);
  if (overestimates.is_null()) co_return out_of_memory();
  Value worst;
  if (!check.overestimates.empty()) {
    worst = Value::record().set("state", Value::float64s(space.numbers_of(check.worst)));
    worst.set("estimate", space.length_of(check.worst_estimate)).set("distance", space.length_of(check.worst_distance));
  }
  co_return Value::record()
      .set("checked", check.states)
      .set("complete", check.is_complete)
      .set("overestimates", std::move(overestimates))
      .set("inconsistent", check.inconsistent)
      .set("worst", std::move(worst));
}

Task<OpenedSpace> open_space(Request& request) {
  auto opened = open_rules(request);
  if (!opened) co_return failure(opened);
  co_return std::move(*opened);
}

Value describe_judged(judge::StateSpace& judged, const judge::Judgement& judgement, Value& /*stats*/) {
  const auto& space = static_cast<const Space&>(judged);
  // The path has been walked, and is as small as the log that held it.
  MemoryBudget memory;
  Context context(memory);
  Result result(memory);
  if (!result.path.resize(judgement.path.size())) return {};
  std::ranges::copy(judgement.path, result.path.begin());
  auto measuring = measure_path(context, space, result);
  context.start(measuring);
  while (!context.advance(INT64_MAX)) {
  }
  return describe_solution(space, result, memory);
}

Task<Reply> refuse_command(Request& /*request*/) { co_return refuse_without_rules(); }

constexpr Judging kJudging{open_space, describe_judged};
constexpr Format kFormats[]{{Precedence::Declared, claims}};
constexpr OptionSpec kOptions[]{kAllPaths};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr Command kFigureCommands[]{{"read", read_command}, {"solve", refuse_command}};
constexpr auto kCommands = joined(std::to_array<Command>({{"read", read_command},
                                                          {"solve", solve_command},
                                                          {"play", play_command, {&kPlayed, 1}},
                                                          {"advise", solve_command, {&kPlayed, 1}},
                                                          {"checkHeuristic", check_command, {&kMaxStates, 1}}}),
                                  kJudgingCommands<kJudging>);

}  // namespace

extern const Kind kKind{"puzzle", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"puzzle", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::puzzle
