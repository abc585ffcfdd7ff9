#pragma once

#include "core/path/movement/trail.hpp"
#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

// As Finder::append_path, for states that are each one step from the next.
void append_steps(const SearchSetup& setup, std::span<const State> states, Trail& trail);

}  // namespace gridlight::path
