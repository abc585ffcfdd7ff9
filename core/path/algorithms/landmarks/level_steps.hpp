#pragma once

#include "core/path/search/finder.hpp"

namespace gridlight::path {

// For four directions, costs from 1 to 9 and no other rule, under landmarks whose scale is 1. Every priority is then a
// whole number of halves, so the frontier needs no sorting at all.
std::unique_ptr<Finder> make_level_finder(const SearchSetup& setup);

}  // namespace gridlight::path
