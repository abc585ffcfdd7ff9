// Best-first search over steps, jumps and bounded jumps, each compiled on its own for speed alone. They take the same
// states in the same order as the general finders.
#pragma once

#include "core/path/solvers/finder.hpp"

namespace gridlight::path {

// With no trace, one goal, an unweighted estimate, none of the movement rules, and room for a node for every cell.
bool can_be_tuned(const Context& context, const PreparedMap& map, const Plan& plan);

std::unique_ptr<Finder> make_tuned_step_finder(PreparedMap& map, const Plan& plan);
std::unique_ptr<Finder> make_tuned_jump_finder(PreparedMap& map, const Plan& plan);
std::unique_ptr<Finder> make_tuned_bounded_finder(PreparedMap& map, const Plan& plan);

}  // namespace gridlight::path
