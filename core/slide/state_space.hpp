// A board as a reader's own search sees it. A state is the column and row of each pawn, foxes first.
// The estimate is the number of foxes that must still come to a goal.
#pragma once

#include <memory>

#include "core/judge/state_space.hpp"
#include "core/memory/buffer.hpp"
#include "core/slide/board.hpp"

namespace gridlight::slide {

// The board must outlive it. Null if memory is short.
std::unique_ptr<judge::StateSpace> make_state_space(const Board& board, MemoryBudget& memory);

}  // namespace gridlight::slide
