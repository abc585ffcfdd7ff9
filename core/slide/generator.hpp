// Boards whose shortest solution has exactly the moves asked for.
#pragma once

#include "core/run/context.hpp"
#include "core/run/outcome.hpp"
#include "core/slide/board.hpp"
#include "core/slide/range.hpp"

namespace gridlight::slide {

inline constexpr Range kMovesRange{"moves", 1, 1000};
inline constexpr Range kWidthRange{"width", 1, 32};
inline constexpr Range kHeightRange{"height", 1, 32};
inline constexpr Range kFoxesRange{"foxes", 1, 6};
inline constexpr Range kMonstersRange{"monsters", 0, 8};

struct GenerateQuery {
  uint64_t seed = 1;
  int moves = 8;
  int width = 6;
  int height = 6;
  int foxes = 1;  // And as many goals.
  int monsters = 1;
  bool one_way = false;
  bool gives_up = true;  // After a fixed amount of work. Otherwise it goes on until it is stopped.
};

struct GenerateStats {
  int64_t expanded = 0;
  int boards = 0;
  uint32_t longest = 0;  // The most moves that a board has taken, short of those asked for.
};

// Solved once it has the board.
struct GenerateResult : Outcome {
  Board board;
  GenerateStats stats;
};

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result);

}  // namespace gridlight::slide
