// Recognises a mistake by making it: a cause is named only if a search with that mistake would write the whole log.
#pragma once

#include "core/judge/judge.hpp"

namespace gridlight::judge {

// For a claim that is not a correct run of the method. No cause if no mistake fits, or if several do.
Task<Cause> find_mistake(Context& context, const StateSpace& space, const Method& method, const Claim& claim);

}  // namespace gridlight::judge
