// The fewest moves that solve a board.
#pragma once

#include <optional>
#include <vector>

#include "core/run/context.hpp"
#include "core/run/outcome.hpp"
#include "core/slide/algorithms.hpp"
#include "core/slide/board.hpp"
#include "core/slide/range.hpp"
#include "core/slide/stats.hpp"

namespace gridlight::slide {

inline constexpr Range kMaxMovesRange{"the move limit", 0, 100'000'000};

struct Query {
  const Algorithm* algorithm = nullptr;  // A*, if null.
  std::optional<int> max_moves{};        // The longest solution to look for.
  // What the caller needs to hold a move, which counts against the memory limit: depth-first search can find millions.
  uint32_t bytes_per_move = sizeof(Move);
};

struct Solution {
  std::vector<Move> moves;
};

// The answer is the number of moves.
struct Result : Outcome {
  Solution solution;
  Stats stats;
};

// Refuses a board with no fox or no goal. `place` is where its text begins, if it has one.
Expected<void> check_complete(const Board& board, Place place = {});

Task<Expected<void>> solve(Context& context, const Board& board, const Query& query, Result& result);

}  // namespace gridlight::slide
