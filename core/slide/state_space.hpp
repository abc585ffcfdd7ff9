// A board as a user's own search sees it. A state is the column and row of each pawn, foxes first.
// The heuristic is the number of foxes that still have to reach a goal.
#pragma once

#include <memory>

#include "core/judge/state_space.hpp"
#include "core/memory/buffer.hpp"
#include "core/slide/board.hpp"

namespace gridlight::slide {

// The board must outlive it. Null if memory is short.
std::unique_ptr<judge::StateSpace> make_state_space(const Board& board, MemoryBudget& memory);

}  // namespace gridlight::slide
