#include "core/engine/kind.hpp"

#include "core/agents/commands/options.hpp"
#include "core/agents/commands/replies.hpp"
#include "core/agents/generator.hpp"
#include "core/agents/sneak.hpp"
#include "core/agents/solve.hpp"
#include "core/agents/text.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/reply.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/path/scenario.hpp"

namespace gridlight::agents {
namespace {

bool claims(const Document& document, const Options& options) {
  return options.has(kAgents.name) || options.has(kGuards.name) || options.has(kScenario.name) ||
         has_agent_lines(document);
}

Task<Expected<void>> take_scenario(Request& request, Problem& problem) {
  if (request.options.has(kAgents.name)) co_return refuse("the options agents and scenario cannot both be given");
  path::Scenarios scenarios;
  auto read = co_await path::read_scenarios(request.context, problem.map, request.options.text(kScenario), scenarios);
  if (!read) co_return read;
  if (scenarios.skipped > 0) {
    request.puzzle.notes.add(
        concat({"Skipped ", scenarios.skipped, " line(s) of the scenario with an end on a wall."}));
  }
  problem.agents.clear();
  for (std::span ends = scenarios.queries; !ends.empty(); ends = ends.subspan(4)) {
    problem.agents.push_back({{ends[0], ends[1]}, {ends[2], ends[3]}});
  }
  co_return {};
}

Task<Expected<Problem>> problem_of(Request& request) {
  const Options& options = request.options;
  if (path::is_scenario(request.puzzle.document())) {
    co_return bad_input({1, 1}, "a scenario file", "its map, with this text as the option scenario");
  }
  auto map = map_of(request);
  if (!map) co_return failure(map);
  auto problem = read_problem(**map, request.puzzle.document(), request.puzzle.notes);
  if (!problem) co_return problem;
  Expected<void> read;
  if (options.has(kScenario.name)) {
    read = co_await take_scenario(request, *problem);
  } else if (options.has(kAgents.name)) {
    problem->agents.clear();
    read = read_agents({options.text(kAgents)}, problem->agents);
  }
  if (read && options.has(kGuards.name)) {
    problem->guards.clear();
    read = read_guards({options.text(kGuards)}, problem->guards);
  }
  if (!read) co_return failure(read);
  if (const int64_t count = options.integer(kCount); count > std::ssize(problem->agents)) {
    co_return bad_input({}, concat({"a count of ", count}),
                        concat({"at most ", problem->agents.size(), ", the number of agents that are listed"}));
  } else if (count > 0) {
    problem->agents.resize(count);
  }
  co_return problem;
}

Task<Reply> read_command(Request& request) {
  auto problem = co_await problem_of(request);
  if (!problem) co_return failure(problem);
  if (auto checked = check_problem(*problem); !checked) co_return failure(checked);
  Value reply = reply_to_read(write(*problem), request.puzzle.document().body({}).field("sum of costs"));
  Value settings = Value::list();
  for (const std::string_view name : split(problem->map.settings)) settings.push(name);
  for (const OptionSpec& spec : {kAgents, kGuards, kScenario, kCount}) {
    if (request.options.has(spec.name)) settings.push(spec.name);
  }
  co_return std::move(reply).set("settings", std::move(settings));
}

Task<Reply> solve_command(Request& request) {
  const Options& options = request.options;
  auto problem = co_await problem_of(request);
  if (!problem) co_return failure(problem);
  Query query{request.algorithm_among(kAlgorithms), static_cast<uint64_t>(options.integer(kSeed))};
  if (options.has(kTimeLimit.name) && query.algorithm != nullptr) query.iterations = kUnlimited;
  if (options.has(kIterations.name)) query.iterations = options.integer(kIterations);
  Result result;
  const auto reply = [&] {
    return describe_result(result, problem->map.extent, options.flag(kPacked), request.context.memory);
  };
  request.watch(result, [&result] {
    Value stats = describe_stats(result.stats);
    return result.solved() ? std::move(stats).set("sumOfCosts", result.answer) : stats;
  });
  request.settle_with(reply);
  if (auto ended = co_await solve(request.context, *problem, query, result); !ended) co_return failure(ended);
  co_return reply();
}

Task<Reply> sneak_command(Request& request) {
  constexpr std::string_view kEndings[]{"walking", "arrived", "caught", "wall", "jump"};
  auto problem = co_await problem_of(request);
  if (!problem) co_return failure(problem);
  const std::vector<Point> route = request.options.points(kRoute);
  const bool wants_hint = request.options.flag(kHint);
  Attempt attempt;
  if (auto ended = co_await sneak(request.context, *problem, route, wants_hint, attempt); !ended)
    co_return failure(ended);
  if (attempt.out_of_memory) co_return out_of_memory();
  Value reply = Value::record()
                    .set("ending", Value::word(kEndings[static_cast<int>(attempt.ending)]))
                    .set("reason", attempt.reason)
                    .set("time", attempt.time)
                    .set("fault", attempt.fault)
                    .set("safe", Value::points(attempt.safe));
  if (wants_hint) reply.set("hint", attempt.best.empty() ? Value() : Value::points(attempt.best));
  co_return reply;
}

Task<Reply> generate_command(Request& request) {
  const Options& options = request.options;
  const auto whole = [&](const OptionSpec& spec) { return static_cast<int32_t>(options.integer(spec)); };
  Recipe recipe{.extent = {whole(kWidth), whole(kHeight)},
                .density = options.number(kDensity),
                .agents = whole(options.has(kCount.name) ? kCount : kAgentCount),
                .guards = whole(kGuardCount),
                .seed = static_cast<uint64_t>(options.integer(kSeed))};
  if (!equal_ignoring_case(options.text(kStyle), "warehouse")) recipe.generator = options.choice<Generator>(kStyle);
  Generated generated;
  if (auto ended = co_await generate(request.context, recipe, generated); !ended) co_return failure(ended);
  co_return generated.out_of_memory ? out_of_memory() : Value::record().set("text", write(generated.problem));
}

constexpr Format kFormats[]{{Precedence::Declared, claims, is_certain_map}};
constexpr auto kOptions =
    joined(std::array{kAgents, kGuards, kScenario, kCount, kIterations, kSeed, kPacked}, kMapOptions);
constexpr OptionSpec kSneakOptions[]{kRoute, kHint};
constexpr OptionSpec kGenerateOptions[]{kStyle, kWidth, kHeight, kDensity, kAgentCount, kGuardCount, kSeed};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands =
    std::to_array<Command>({{"read", read_command}, {"solve", solve_command}, {"sneak", sneak_command, kSneakOptions}});
constexpr auto kCommands =
    joined(kFigureCommands, std::to_array<Command>({{"generate", generate_command, kGenerateOptions}}));

}  // namespace

extern const Kind kKind{"agents", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"agents", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::agents
