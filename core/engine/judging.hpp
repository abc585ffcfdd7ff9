// The commands `successors` and `judge`, for any kind that has a state space. wasm/api/judgement.ts has their replies.
#pragma once

#include "core/engine/kind.hpp"
#include "core/judge/judge.hpp"

namespace gridlight {

using OpenedSpace = Expected<std::unique_ptr<judge::StateSpace>>;

// A convention that a program may follow instead of an option's default. Those of one option are listed together, and
// the heuristics last.
struct Variation {
  std::string_view option;
  std::string_view value;
  const char* words;  // Follows "with" in a sentence.
  bool is_rule;       // It changes the moves, and not only the heuristic.
};

struct Judging {
  // Null if there is no memory for it.
  Task<OpenedSpace> (*open)(Request& request);
  // The solution in the form that `solve` gives. It may add to the stats.
  Value (*describe)(judge::StateSpace& space, const judge::Judgement& judgement, Value& stats);
  std::span<const Variation> variations;
};

inline constexpr OptionSpec kStateOption{
    .name = "state", .type = OptionType::Text, .label = "State", .help = "The state's numbers; the start by default"};
inline constexpr OptionSpec kJudgedAsOption{
    .name = "judgedAs",
    .type = OptionType::Choice,
    .label = "Judge it as",
    .help = "The algorithm that the log should follow",
    .fallback = "astar",
    .choices = "bfs dijkstra greedy astar dfs iddfs auto",
    .choice_labels = "BFS|Dijkstra|greedy search|A*|DFS|iterative deepening|whichever fits"};
inline constexpr OptionSpec kRowFirstOption{.name = "rowFirst",
                                            .type = OptionType::Flag,
                                            .label = "Row first",
                                            .help = "The log gives the row before the column; detected by default"};
inline constexpr OptionSpec kRulesOption{
    .name = "rules",
    .type = OptionType::Choice,
    .label = "Rules",
    .help = "Whether movement rules are found from the log, fixed by the options, or given to the program",
    .fallback = "found",
    .choices = "found fixed given"};
inline constexpr OptionSpec kLogOption{
    .name = "log", .type = OptionType::Text, .label = "Log", .help = "The expanded states in order, as numbers"};
inline constexpr OptionSpec kPathOption{.name = "path",
                                        .type = OptionType::Text,
                                        .label = "Path",
                                        .help = "The returned path's states, as numbers; empty for no path"};
inline constexpr OptionSpec kAnswerOption{.name = "answer",
                                          .type = OptionType::Number,
                                          .label = "Answer",
                                          .help = "The cost returned",
                                          .least = -1e15,
                                          .most = 1e15};
inline constexpr std::array kJudgeOptions{kJudgedAsOption, kLogOption,      kPathOption,
                                          kAnswerOption,   kRowFirstOption, kRulesOption};

// The puzzle keeps a copy of `judging`, for a caller that goes on to expand states directly.
Task<Reply> list_successors(Request& request, const Judging& judging);
Task<Reply> judge_log(Request& request, const Judging& judging);

template <const Judging& kJudging, const auto& kOptions = kJudgeOptions>
inline constexpr auto kJudgingCommands = std::to_array<Command>(
    {{"successors", [](Request& request) { return list_successors(request, kJudging); }, {&kStateOption, 1}},
     {"judge", [](Request& request) { return judge_log(request, kJudging); }, kOptions}});

}  // namespace gridlight
