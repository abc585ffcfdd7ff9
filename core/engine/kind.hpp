// The one table through which the rest of Gridlight knows a kind of puzzle. A kind defines
// `const Kind& gridlight::<folder>::kind()` in core/<folder>/kind.cpp.
#pragma once

#include <span>
#include <string_view>

#include "core/engine/run.hpp"

namespace gridlight {

// Of the formats that claim a text, the first in this order reads it.
enum class Precedence : uint8_t {
  Declared,       // It names itself in a header.
  Drawn,          // Its frame is unmistakable, as a lattice's is.
  CountedHeader,  // A first line of numbers that the rest bears out.
  FixedShape,     // A set number of rows and columns.
  Framed,         // A grid with a border and symbols of its own.
  Marked,         // A grid with a symbol of its own.
  PlainMarked,    // A plain map with something to look for in it.
  Plain,          // Whatever is left.
};

struct Format {
  Precedence precedence;
  // True for a text that clearly means this format, even a broken one: it then gets this format's error.
  bool (*claims)(const Document& document, const Options& options);
};

struct Algorithm {
  std::string_view name;
  std::string_view help;
};

// Every kind has these two, and may add more:
//   read:  { text: the canonical text, expected?: the answer its comments record, a number or "unsolvable" }
//   solve: one of the records of outcome.hpp
// By convention `generate` takes kSeed and answers { text }.
struct Command {
  std::string_view name;
  Task<Reply> (*start)(Run& run);
  std::span<const OptionSpec> options;  // Beyond the kind's.
};

// Wraps a command that only the API, the command line and the playground use. The embed script's module is linked
// without it, and so without whatever only it needs.
consteval auto outside_embeds([[maybe_unused]] Task<Reply> (*start)(Run&)) {
#ifdef GRIDLIGHT_EMBED
  return decltype(start){};
#else
  return start;
#endif
}

struct Kind {
  std::string_view name;
  std::span<const Format> formats;
  std::span<const Algorithm> algorithms;
  std::span<const OptionSpec> options;
  std::span<const Command> commands;
};

}  // namespace gridlight
