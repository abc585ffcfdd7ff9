// The same route as lines at any angle, and those lines as cells.
#pragma once

#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

// For a query with `smooth`, or an algorithm whose path is lines. It adds the smoothed route, and lists every cell that
// the lines pass through, each if the query asks for that. The plan's moves are current.
//
// A smoothed route is a subset of the path's cells. A shortcut touches no wall, not even at a corner, and no cell that
// costs more than the cheapest of those that it skips. Leaps stay, and have no length.
Task<bool> add_forms(const SearchSetup& setup, const PathQuery& query, double cost, PathSolution& solution);

}  // namespace gridlight::path
