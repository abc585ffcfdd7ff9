#pragma once

#include "core/engine/kind.hpp"
#include "core/slide/board.hpp"

namespace gridlight::slide {

inline constexpr AlgorithmInfo kAlgorithms[]{
    {"bfs", "Tries every position one move away, then two, and so on"},
    {"dfs", "Follows one line of moves as far as it goes; its solution is not the shortest"},
    {"astar", "Takes positions in order of moves made plus a bound on the moves left"},
    {"idastar", "Searches depth first within a limit on moves, which it raises round by round"},
};

inline constexpr OptionSpec kMaxMoves{
    .name = "maxMoves", .type = OptionType::Integer, .help = "Look for no longer solution than this", .most = 1e8};

// The result of solving the board from its start. It has a fox and a goal.
Task<Reply> solve_board(Run& run, const Board& board);

}  // namespace gridlight::slide
