#pragma once

#include "core/engine/kind.hpp"

namespace gridlight {

// Every kind's algorithms, options and commands, for the API, its types, the command line and the page.
Value catalogue_of(Kinds kinds);

}  // namespace gridlight
