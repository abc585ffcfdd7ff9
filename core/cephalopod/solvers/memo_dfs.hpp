#pragma once

#include "core/cephalopod/method.hpp"

namespace gridlight::cephalopod {

// Layers for `layer_moves` moves, which may be none, and depth first from there.
std::unique_ptr<Method> layers_then_memo(Count& count, const Query& query, int layer_moves);

}  // namespace gridlight::cephalopod
