// States and costs in the judge's sentences.
#pragma once

#include "core/judge/state_space.hpp"

namespace gridlight::judge {

// "(3, 4)", or "(3, 4) (0, 2)" for a space whose states are several cells.
std::string name_of(const StateSpace& space, std::span<const int32_t> state);
inline std::string name_of(const StateSpace& space, State state) { return name_of(space, space.spell(state)); }

// To three decimals at most.
std::string amount(double cost);

}  // namespace gridlight::judge
