// A valley as a user's own search sees it. A state is a column, a row and the minute modulo the weather's period;
// with several legs, also the number of them that are finished.
#pragma once

#include <memory>

#include "core/blizzard/valley.hpp"
#include "core/judge/state_space.hpp"

namespace gridlight::blizzard {

// The valley must outlive it.
std::unique_ptr<judge::StateSpace> make_state_space(const Valley& valley, int legs);

Walker walker_of(judge::State state);

}  // namespace gridlight::blizzard
