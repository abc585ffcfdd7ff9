// Breadth-first and depth-first search of a board, on the shared search.
#pragma once

#include "core/search/uninformed.hpp"
#include "core/slide/search.hpp"

namespace gridlight::slide {

std::unique_ptr<Search> start_uninformed(Workspace& workspace, Frontier frontier);

}  // namespace gridlight::slide
