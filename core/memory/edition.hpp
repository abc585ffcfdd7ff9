// Which edition of the core a program is. A small one omits some code, which the link-time optimiser removes.
#pragma once

#include <cstdint>

namespace gridlight {

enum class Edition : uint8_t {
  Whole,
  Games,    // It has no listeners, reads no text, and compiles fewer variants of its loops.
  Figures,  // It solves each puzzle once, by the searches that can be traced.
};

// Whole, unless the program has a definition of its own.
extern const Edition kEdition;

[[gnu::always_inline]] inline bool is_for_games() { return kEdition == Edition::Games; }

}  // namespace gridlight
