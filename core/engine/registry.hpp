// All the kinds, and which of them a request is for.
#pragma once

#include "core/engine/kind.hpp"

namespace gridlight {

inline constexpr OptionSpec kKindOption{
    .name = "kind", .type = OptionType::Text, .help = "The kind of puzzle; detected from the content if left out"};
inline constexpr OptionSpec kAlgorithmOption{
    .name = "algorithm", .type = OptionType::Text, .help = "The algorithm; the fastest exact one if left out"};
inline constexpr OptionSpec kTimeLimit{
    .name = "timeLimitMs", .type = OptionType::Number, .help = "Stop after this many milliseconds", .most = 1e12};
inline constexpr OptionSpec kMemoryLimit{.name = "memoryLimitMb",
                                         .type = OptionType::Number,
                                         .help = "The search's memory budget, in megabytes",
                                         .fallback = "256",
                                         .most = 2048};
inline constexpr OptionSpec kCommonOptions[]{kKindOption, kAlgorithmOption, kTimeLimit, kMemoryLimit};

std::span<const Kind* const> all_kinds();

const Command* find_command(const Kind& kind, std::string_view name);

// The kind named in the options; else the only one that has this command; else the one whose format claims the text.
Expected<const Kind*> choose_kind(std::string_view command, Puzzle& puzzle, const Options& options);

// Nothing if the options name none.
Expected<std::optional<int>> choose_algorithm(const Kind& kind, const Options& options);

// Every kind's algorithms, options and commands, for the API, the command line and the page.
Value describe_kinds();

}  // namespace gridlight
