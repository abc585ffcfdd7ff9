// A reader's own search of a map, and own estimate.
#pragma once

#include "core/engine/judging.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kEstimatesOption{
    .name = "estimates",
    .type = OptionType::Text,
    .label = "Estimates",
    .help = "An estimate for each cell, row by row, in place of the heuristic"};
inline constexpr auto kPathJudgeOptions = joined(kJudgeOptions, std::array{kEstimatesOption});

extern const Judging kJudging;
Task<Reply> check_estimates(Request& request);

inline constexpr auto kOwnSearchCommands =
    joined(kJudgingCommands<kJudging, kPathJudgeOptions>,
           std::to_array<Command>({{"checkEstimates", check_estimates, {&kEstimatesOption, 1}}}));

}  // namespace gridlight::path
