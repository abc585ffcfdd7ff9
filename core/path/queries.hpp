// The commands that search a map. wasm/api/kinds/path.ts describes their replies.
#pragma once

#include "core/engine/request.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kSmoothOption{.name = "smooth",
                                          .type = OptionType::Flag,
                                          .help = "Also give the path pulled taut, at any angle",
                                          .fallback = "false"};
inline constexpr OptionSpec kQueriesOption{.name = "queries",
                                           .type = OptionType::Points,
                                           .help = "Starts and goals, in turn; else the attachment of that name"};
inline constexpr OptionSpec kCostsOnlyOption{
    .name = "costsOnly", .type = OptionType::Flag, .help = "Leave the paths out", .fallback = "false"};

Task<Reply> solve(Run& run);
Task<Reply> find_paths(Run& run);
Task<Reply> measure_distances(Run& run);
// Does now what the first query would.
Task<Reply> prepare(Run& run);

}  // namespace gridlight::path
