// A user's own search of a map, and own heuristic.
#pragma once

#include "core/engine/judging.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kEstimatesOption{.name = "estimates",
                                             .type = OptionType::Text,
                                             .label = "Heuristic values",
                                             .help = "Your own heuristic, as a number for each cell, row by row"};
inline constexpr auto kPathJudgeOptions = joined(kJudgeOptions, std::array{kEstimatesOption});

extern const Judging kJudging;
Task<Reply> check_estimates(Request& request);

inline constexpr auto kOwnSearchCommands =
    joined(kJudgingCommands<kJudging, kPathJudgeOptions>,
           std::to_array<Command>({{"checkEstimates", check_estimates, {&kEstimatesOption, 1}}}));

}  // namespace gridlight::path
