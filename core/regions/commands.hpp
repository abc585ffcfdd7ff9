// The commands that make, mend and write maps, and their options.
#pragma once

#include "core/engine/request.hpp"
#include "core/map/commands/generator_options.hpp"

namespace gridlight::regions {

inline constexpr OptionSpec kNeighbours{.name = "neighbours",
                                        .type = OptionType::Choice,
                                        .help = "Cells join by their 4 sides, or by their corners too",
                                        .fallback = "4",
                                        .choices = "4 8"};

inline int neighbours_of(const Run& run) { return static_cast<int>(run.options.integer(kNeighbours)); }

// The choices of the next two options start alike.
enum class Remedy : uint8_t { Tunnels, Largest, Reseed, None };

inline constexpr OptionSpec kMethod{.name = "method",
                                    .type = OptionType::Choice,
                                    .help = "Dig tunnels that join all regions, or keep only the largest",
                                    .fallback = "tunnels",
                                    .choices = "tunnels largest"};
inline constexpr OptionSpec kConnect{
    .name = "connect",
    .type = OptionType::Choice,
    .help = "Make it connected: dig tunnels, keep the largest region, or try the following seeds",
    .fallback = "none",
    .choices = "tunnels largest reseed none"};
inline constexpr OptionSpec kSeeds{.name = "seeds",
                                   .type = OptionType::Integer,
                                   .help = "How many seeds to try, counting up from the first",
                                   .fallback = "1000",
                                   .least = 1,
                                   .most = 1e9};

enum class Notation : uint8_t { Text, Json, Csv };

inline constexpr OptionSpec kFormat{.name = "format",
                                    .type = OptionType::Choice,
                                    .help = "Plain text, or a matrix with 1 for a wall as JSON or CSV",
                                    .fallback = "text",
                                    .choices = "text json csv"};

// { text, regions: how many there were, changed, tunnels }. The puzzle's own map stays as it is.
Task<Reply> repair(Run& run);
// { text, seed: the one that was used, regions }
Task<Reply> generate(Run& run);
// { seeds, connected, share, meanRegions, firstConnected }
Task<Reply> survey(Run& run);
// { text }: builds again the maze that the map's comment `maze seed` names, so that it can be traced.
Task<Reply> rebuild_maze(Run& run);
// { text }
Task<Reply> export_map(Run& run);

}  // namespace gridlight::regions
