// The jumps of JPS+, looked up in its table.
#pragma once

#include "core/path/algorithms/jumps/jump_table.hpp"
#include "core/path/search/best_first_finder.hpp"

namespace gridlight::path {

// For any plan of JPS+, traced or not.
std::unique_ptr<PagedFinder> make_paged_jump_finder(const SearchSetup& setup);

// For a plan that a PlainProblem serves, where the finder can be dense.
std::unique_ptr<Finder> make_dense_jump_finder(const SearchSetup& setup);
std::unique_ptr<Finder> make_dense_bounded_finder(const SearchSetup& setup);

}  // namespace gridlight::path
