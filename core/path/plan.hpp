// How to search: the options of the kind, and what they come to for one map.
#pragma once

#include "core/engine/kind.hpp"
#include "core/search/best_first.hpp"

namespace gridlight::path {

class Atlas;

// In the order of kAlgorithms.
enum class Method : uint8_t { Bfs, Dfs, Dijkstra, Greedy, Astar, Bidirectional, Idastar, Jps, JpsPlus, JpsBounded };
enum class Diagonal : uint8_t { Strict, Loose, Any, None };
enum class Turns : uint8_t { Forced, All };
enum class Heuristic : uint8_t { Auto, Octile, Manhattan, Euclidean, Chebyshev, None };

inline constexpr AlgorithmInfo kAlgorithms[]{
    {"bfs", "Spreads a step at a time: the fewest steps, not the least cost"},
    {"dfs", "Follows the newest cell first: some path, seldom a short one"},
    {"dijkstra", "Takes the cell with the lowest cost so far"},
    {"greedy", "Takes the cell that looks nearest the goal"},
    {"astar", "Takes the cell with the lowest cost so far plus estimate"},
    {"bidirectional", "A* from both ends at once"},
    {"idastar", "Depth first, in rounds, each with a higher bound on cost plus estimate"},
    {"jps", "A* that scans along lines and stops only at jump points"},
    {"jps+", "Jump point search that looks its jumps up in a table"},
    {"jps+bb", "JPS+ that drops every jump whose goal bounds miss the goal"},
};

inline constexpr OptionSpec kDiagonalOption{
    .name = "diagonal",
    .type = OptionType::Choice,
    .help = "A diagonal step needs both cells beside it open, one, or neither; or is not allowed",
    .fallback = "strict",
    .choices = "strict loose any none"};
inline constexpr OptionSpec kHeuristicOption{.name = "heuristic",
                                             .type = OptionType::Choice,
                                             .help = "The estimate; auto is octile, or manhattan without diagonals",
                                             .fallback = "auto",
                                             .choices = "auto octile manhattan euclidean chebyshev none",
                                             .algorithms = "greedy astar bidirectional idastar jps jps+ jps+bb"};
inline constexpr OptionSpec kWeightOption{.name = "weight",
                                          .type = OptionType::Number,
                                          .help = "Multiplies the estimate: above 1, less work but a longer path",
                                          .fallback = "1",
                                          .most = 100,
                                          .algorithms = "astar bidirectional idastar jps jps+ jps+bb"};
inline constexpr OptionSpec kTiesOption{.name = "ties",
                                        .type = OptionType::Choice,
                                        .help = "Among equals, take the one nearest the goal, first in, or last in",
                                        .fallback = "nearest",
                                        .choices = "nearest first last",
                                        .algorithms = "dijkstra greedy astar bidirectional jps jps+ jps+bb"};
inline constexpr OptionSpec kTurnsOption{
    .name = "turns",
    .type = OptionType::Choice,
    .help = "After a straight jump, try only the turns that a wall forces, or all four as Rabin and Silva do",
    .fallback = "forced",
    .choices = "forced all",
    .algorithms = "jps+"};
inline constexpr OptionSpec kPreprocessingOption{.name = "preprocessing",
                                                 .type = OptionType::Flag,
                                                 .help = "Show the jump table being built before the search",
                                                 .fallback = "false",
                                                 .algorithms = "jps+ jps+bb"};

struct Plan {
  Method method = Method::Astar;
  Diagonal diagonal = Diagonal::Strict;
  Heuristic heuristic = Heuristic::Octile;  // Never Auto.
  Ties ties = Ties::NearestGoal;
  Turns turns = Turns::Forced;
  double weight = 1;
  bool several_goals = false;
  bool exact = true;  // Whether its path is sure to be a shortest one.

  bool uses_table() const { return method >= Method::JpsPlus; }
};

// Picks the algorithm if none was named, and sets `run.algorithm`. Refuses one that cannot serve this map.
Expected<Plan> make_plan(Run& run, const Atlas& atlas, bool several_goals = false);

}  // namespace gridlight::path
