// The options that all kinds have, and which kind and algorithm a request is for.
#pragma once

#include "core/engine/kind.hpp"

namespace gridlight {

inline constexpr OptionSpec kKindOption{.name = "kind",
                                        .type = OptionType::Text,
                                        .label = "Kind",
                                        .help = "The kind of puzzle; detected from the input by default"};
inline constexpr OptionSpec kAlgorithmOption{.name = "algorithm",
                                             .type = OptionType::Text,
                                             .label = "Algorithm",
                                             .help = "The algorithm; by default the fastest optimal one"};
inline constexpr OptionSpec kTimeLimit{.name = "timeLimitMs",
                                       .type = OptionType::Number,
                                       .label = "Time limit (ms)",
                                       .help = "Stop after this many milliseconds",
                                       .most = 1e12};
inline constexpr OptionSpec kMemoryLimit{.name = "memoryLimitMb",
                                         .type = OptionType::Number,
                                         .label = "Memory limit (MB)",
                                         .help = "The search's memory budget, in megabytes",
                                         .fallback = "256",
                                         .most = 2048};
inline constexpr OptionSpec kCommonOptions[]{kKindOption, kAlgorithmOption, kTimeLimit, kMemoryLimit};

const Command* find_command(const Kind& kind, std::string_view name);

// The kind named in the options; else the only one that has this command; else the one whose format claims the text.
Expected<const Kind*> choose_kind(Kinds kinds, std::string_view command, Puzzle& puzzle, const Options& options);

// { precedence, certain } of the first of its formats to claim the text, and { block }: the first and last line inside
// a Markdown code fence. The precedence decides between programs that link different kinds.
Value describe_claim(const Kind& kind, const Document& document, const Options& options);
// Nothing if the options name none.
Expected<const AlgorithmInfo*> choose_algorithm(const Kind& kind, const Options& options);

}  // namespace gridlight
