#pragma once

#include "core/engine/kind.hpp"

namespace gridlight {

// The kinds that this program was built with. gridlight_register_kinds() of core/CMakeLists.txt defines it.
Kinds linked_kinds();

}  // namespace gridlight
