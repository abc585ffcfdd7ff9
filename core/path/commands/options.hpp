// Path's options, and the library's queries that they come to.
#pragma once

#include "core/engine/request.hpp"
#include "core/map/commands/map_options.hpp"
#include "core/path/endpoints.hpp"
#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kDiagonalOption{
    .name = "diagonal",
    .type = OptionType::Choice,
    .label = "Diagonal steps",
    .help = "A diagonal step needs both cells beside it open, one, or neither; or is not allowed",
    .fallback = "strict",
    .choices = "strict loose any none",
    .choice_labels = "No corner cutting|Cut one corner|Squeeze between corners|No diagonals"};
inline constexpr OptionSpec kHeuristicOption{
    .name = "heuristic",
    .type = OptionType::Choice,
    .label = "Heuristic",
    .help = "Estimates the cost to the goal; auto is octile, or manhattan without diagonals",
    .fallback = "auto",
    .choices = "auto octile manhattan euclidean chebyshev none",
    .choice_labels = "Automatic|Octile|Manhattan|Straight line|Chebyshev|None"};
inline constexpr OptionSpec kWeightOption{
    .name = "weight",
    .type = OptionType::Number,
    .label = "Weight",
    .help = "Multiplies the heuristic; above 1, the search is faster but the path may be longer",
    .fallback = "1",
    .most = kMaxWeight};
inline constexpr OptionSpec kTiesOption{
    .name = "ties",
    .type = OptionType::Choice,
    .label = "Ties",
    .help = "Among cells of equal priority, expand the one nearest the goal, the oldest, or the newest",
    .fallback = "nearest",
    .choices = "nearest first last",
    .choice_labels = "Nearest the goal|First in|Last in"};
inline constexpr OptionSpec kTurnsOption{
    .name = "turns",
    .type = OptionType::Choice,
    .label = "Turns after a jump",
    .help = "After a straight jump, try only the turns that a wall forces, or all four as Rabin and Silva do",
    .fallback = "forced",
    .choices = "forced all",
    .choice_labels = "Only forced turns|Every turn"};
inline constexpr OptionSpec kPreprocessingOption{.name = "preprocessing",
                                                 .type = OptionType::Flag,
                                                 .label = "Show the table being built",
                                                 .help = "Show the jump table being built before the search",
                                                 .fallback = "false"};
inline constexpr OptionSpec kLandmarksOption{.name = "landmarks",
                                             .type = OptionType::Integer,
                                             .label = "Landmarks",
                                             .help = "How many landmarks; from 4 to 16, by the map's size, if left out",
                                             .least = 1,
                                             .most = kMostLandmarks};
inline constexpr OptionSpec kDepthLimitOption{.name = "depthLimit",
                                              .type = OptionType::Integer,
                                              .label = "Depth limit",
                                              .help = "The most steps in a path; no limit if left out",
                                              .most = INT32_MAX};
inline constexpr OptionSpec kNearestOption{.name = "nearest",
                                           .type = OptionType::Flag,
                                           .label = "Get as near as possible",
                                           .help = "If the goal cannot be reached, go as near to it as possible",
                                           .fallback = "false"};
inline constexpr OptionSpec kSmoothOption{.name = "smooth",
                                          .type = OptionType::Flag,
                                          .label = "Smooth the path",
                                          .help = "Also give a smoothed path, of straight lines at any angle",
                                          .fallback = "false"};
inline constexpr OptionSpec kEveryCellOption{
    .name = "everyCell",
    .type = OptionType::Flag,
    .label = "List every cell",
    .help = "List every cell of the path; if false, only those at which the algorithm stopped",
    .fallback = "true"};
inline constexpr OptionSpec kCornersOnlyOption{.name = "cornersOnly",
                                               .type = OptionType::Flag,
                                               .label = "List only the corners",
                                               .help = "List only the path's ends and turns, whatever the algorithm",
                                               .fallback = "false"};
inline constexpr OptionSpec kDiagonalCostOption{
    .name = "diagonalCost",
    .type = OptionType::Number,
    .label = "Diagonal cost",
    .help = "The length of a diagonal step; the square root of 2 if left out",
    .least = 1,
    .most = 2};
inline constexpr OptionSpec kTurnCostOption{.name = "turnCost",
                                            .type = OptionType::Number,
                                            .label = "Turn cost",
                                            .help = "Paid for each quarter turn between two steps",
                                            .fallback = "0",
                                            .most = kMostCost};
inline constexpr OptionSpec kFacingOption{
    .name = "facing",
    .type = OptionType::Choice,
    .label = "Facing",
    .help = "With a turn cost, the heading at the start; if left out, the first step turns for free",
    .choices = "north east south west",
    .choice_labels = "North|East|South|West"};
inline constexpr OptionSpec kUnitSizeOption{.name = "unitSize",
                                            .type = OptionType::Integer,
                                            .label = "Unit size",
                                            .help = "The side of a square unit, which is placed by its top left cell",
                                            .fallback = "1",
                                            .least = 1,
                                            .most = kMaxUnitSize};
inline constexpr OptionSpec kTerrainCostsOption{
    .name = "terrainCosts",
    .type = OptionType::Text,
    .label = "Terrain costs",
    .help = "The cost of each type of terrain, as 1=wall,9=1; in a text, a cell's type is its digit, or 1"};
inline constexpr OptionSpec kWithinOption{.name = "within",
                                          .type = OptionType::Integer,
                                          .label = "Stop within",
                                          .help = "End the path this many cells from the goal",
                                          .fallback = "0",
                                          .most = kMaxWithin};

inline constexpr auto kOptions =
    joined(std::array{kStartOption,     kGoalOption,       kDiagonalOption,      kHeuristicOption,    kWeightOption,
                      kTiesOption,      kTurnsOption,      kPreprocessingOption, kGoalsOption,        kNearestOption,
                      kSmoothOption,    kEveryCellOption,  kCornersOnlyOption,   kDiagonalCostOption, kTurnCostOption,
                      kFacingOption,    kUnitSizeOption,   kWrapOption,          kPortalsOption,      kHexOption,
                      kLandmarksOption, kDepthLimitOption, kTerrainCostsOption,  kWithinOption},
           kMapOptions);

// Only the modules that have fog declare it.
inline constexpr OptionSpec kSightOption{
    .name = "sight",
    .type = OptionType::Number,
    .label = "Sight radius (fog)",
    .help = "Walk in fog, discovering the map within this many cells; no fog if left out",
    .most = 2 * kMaxMapSide};

// The options', or else the text's. Either may be missing.
Expected<Endpoints> endpoints_of(const Options& options, const Map& map);
Expected<Rules> rules_of(const Options& options, const Map& map);
// Without its endpoints.
Expected<PathQuery> query_of(const Options& options, const Algorithm* algorithm, const Map& map);
// With both.
Expected<PathQuery> whole_query_of(const Request& request, const Map& map);

}  // namespace gridlight::path
