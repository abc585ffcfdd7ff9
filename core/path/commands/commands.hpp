// Path's commands, each on the puzzle's prepared map. wasm/api/kinds/path.ts describes their replies.
#pragma once

#include "core/engine/kind.hpp"
#include "core/path/commands/options.hpp"

namespace gridlight::path {

// Where a command gets its map: read on first use, and then kept. A program that lists only the second links no reader
// of text.
Expected<PreparedMap*> map_from_anything(Request& request);
Expected<PreparedMap*> map_from_grid(Request& request);

using MapCommand = Task<Reply> (*)(Request& request, PreparedMap& map);
Task<Reply> start_on(Expected<PreparedMap*> map, Request& request, MapCommand command);

template <auto kSource, MapCommand kCommand>
Task<Reply> on_map(Request& request) {
  return start_on(kSource(request), request, kCommand);
}

// queries.cpp

inline constexpr OptionSpec kQueriesOption{.name = "queries",
                                           .type = OptionType::Points,
                                           .label = "Queries",
                                           .help = "Starts and goals, in turn; else the attachment of that name"};
inline constexpr OptionSpec kCostsOnlyOption{.name = "costsOnly",
                                             .type = OptionType::Flag,
                                             .label = "Costs only",
                                             .help = "Leave the paths out",
                                             .fallback = "false"};
inline constexpr OptionSpec kBatchOptions[]{kQueriesOption, kCostsOnlyOption};
inline constexpr OptionSpec kFieldOptions[]{{.name = "range",
                                             .type = OptionType::Number,
                                             .label = "Range",
                                             .help = "Leave the cells that cost more than this unreached",
                                             .most = 1e15}};

Task<Reply> solve(Request& request, PreparedMap& map);
Task<Reply> find_paths(Request& request, PreparedMap& map);
Task<Reply> measure_distances(Request& request, PreparedMap& map);
Task<Reply> make_flow_field(Request& request, PreparedMap& map);
Task<Reply> list_reachable(Request& request, PreparedMap& map);
Task<Reply> prepare(Request& request, PreparedMap& map);

Value describe(const PathStats& stats);
Value describe(const PathResult& result);
// The start of the reply of a command that has an algorithm but no answer; or the whole of it, if it met a limit.
Value describe_search(const Outcome& outcome, Value stats);
void note_foreign_table(Puzzle& puzzle, const PreparedMap& map);

// edits.cpp

inline constexpr OptionSpec kCellOption{.name = "cell", .type = OptionType::Point, .label = "Cell", .help = "The cell"};
inline constexpr OptionSpec kWallOption{
    .name = "wall", .type = OptionType::Flag, .label = "Wall", .help = "Make it a wall", .fallback = "false"};
inline constexpr OptionSpec kCostOption{.name = "cost",
                                        .type = OptionType::Number,
                                        .label = "Cost",
                                        .help = "Its cost, if open",
                                        .fallback = "1",
                                        .least = kLeastCost,
                                        .most = kMostCost};
inline constexpr OptionSpec kClosedOption{.name = "closed",
                                          .type = OptionType::Flag,
                                          .label = "Closed",
                                          .help = "Close or open it as a door, which keeps its cost"};
inline constexpr OptionSpec kTerrainOption{
    .name = "terrain", .type = OptionType::Integer, .label = "Terrain", .help = "Its type of terrain", .most = 255};
inline constexpr OptionSpec kOneWayOption{.name = "oneWay",
                                          .type = OptionType::Choice,
                                          .label = "One way",
                                          .help = "The only direction in which it can be left",
                                          .choices = "north east south west none",
                                          .choice_labels = "North|East|South|West|Any direction"};

consteval OptionSpec edge_option(std::string_view name, std::string_view label) {
  return {.name = name,
          .type = OptionType::Choice,
          .label = label,
          .help = "That side: open, crossed only inwards or only outwards, or a thin wall",
          .choices = "open in out wall",
          .choice_labels = "Open|Only in|Only out|Thin wall"};
}
inline constexpr std::array kEdgeOptions{edge_option("north", "North side"), edge_option("east", "East side"),
                                         edge_option("south", "South side"), edge_option("west", "West side")};
inline constexpr auto kSetCellOptions = joined(
    std::array{kCellOption, kWallOption, kCostOption, kClosedOption, kTerrainOption, kOneWayOption}, kEdgeOptions);
inline constexpr OptionSpec kSizeOption{
    .name = "size",
    .type = OptionType::Point,
    .label = "Size",
    .help = "The width and height of an area that starts at the cell; its cells and costs are attachments"};
inline constexpr OptionSpec kSetAreaOptions[]{kCellOption, kSizeOption};

Task<Reply> open(Request& request, PreparedMap& map);
Task<Reply> get_cell(Request& request, PreparedMap& map);
Task<Reply> set_cell(Request& request, PreparedMap& map);
Task<Reply> set_area(Request& request, PreparedMap& map);

Value describe_cell(const Map& map, Point cell);

// The commands of a loaded map, beyond `solve` and the fields.
template <auto kSource>
inline constexpr auto kOpenMapCommands =
    std::to_array<Command>({{"openMap", on_map<kSource, open>},
                            {"prepare", on_map<kSource, prepare>},
                            {"getCell", on_map<kSource, get_cell>, {&kCellOption, 1}},
                            {"setCell", on_map<kSource, set_cell>, kSetCellOptions},
                            {"setArea", on_map<kSource, set_area>, kSetAreaOptions},
                            {"reachable", on_map<kSource, list_reachable>, kFieldOptions},
                            {"findPaths", on_map<kSource, find_paths>, kBatchOptions}});

template <auto kSource, MapCommand kSolve = solve>
inline constexpr auto kSearchCommands =
    std::to_array<Command>({{"solve", on_map<kSource, kSolve>},
                            {"distances", on_map<kSource, measure_distances>, kFieldOptions},
                            {"flowField", on_map<kSource, make_flow_field>, kFieldOptions}});

// jump_tables.cpp

inline constexpr OptionSpec kOutputOption{.name = "output",
                                          .type = OptionType::Text,
                                          .label = "Your output",
                                          .help = "Your own output, to be checked instead of printing ours"};

Task<Reply> give_jump_table(Request& request, PreparedMap& map);
Task<Reply> give_jps_table(Request& request, PreparedMap& map);
Task<Reply> give_jps_run(Request& request, PreparedMap& map);

}  // namespace gridlight::path
