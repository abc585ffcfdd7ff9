// The one table through which the rest of Gridlight knows a kind of puzzle. In its commands/kind.cpp a kind
// defines
//   extern const Kind kKind;        with all its commands
//   extern const Kind kFigureKind;  with only those that a figure needs; a module that lists this one links no others
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/engine/request.hpp"

namespace gridlight {

// Of the formats that claim a text, the first in this order reads it.
enum class Precedence : uint8_t {
  Declared,       // It names itself in a header.
  Drawn,          // Its frame is unmistakable, as a lattice's is.
  CountedHeader,  // A first line of numbers that match the rest.
  FixedShape,     // A set number of rows and columns.
  Framed,         // A grid with a border and symbols of its own.
  Marked,         // A grid with a symbol of its own.
  PlainMarked,    // A plain map with a start or a goal.
  Plain,          // Whatever is left.
};

struct Format {
  Precedence precedence;
  // True for a text that clearly means this format, even a broken one: it then gets this format's error.
  bool (*claims)(const Document& document, const Options& options);
  // Whether a text that it claims has no other reading. If null, none has. An embed reads the text either way; the
  // importer accepts it without a question only if this is true.
  bool (*is_certain)(const Document& document, const Options& options) = nullptr;
};

// A kind's list of descriptors, as the engine sees it.
template <class Descriptor, size_t kCount>
consteval auto infos_of(const std::array<const Descriptor*, kCount>& algorithms) {
  std::array<const AlgorithmInfo*, kCount> infos{};
  for (size_t i = 0; i < kCount; ++i) infos[i] = &algorithms[i]->info;
  return infos;
}

// Every kind has these two, and may add more:
//   read:  { text: the canonical text, expected?: the answer its comments record, a number or "unsolvable" }
//   solve: what describe() of reply.hpp makes
// The engine itself answers `detect`: see describe_claim() of registry.hpp.
// By convention `generate` takes kSeed and answers { text }.
struct Command {
  std::string_view name;
  Task<Reply> (*start)(Request& request);
  std::span<const OptionSpec> options;  // In addition to the kind's.
};

struct Kind {
  std::string_view name;
  std::span<const Format> formats;  // In order of precedence.
  std::span<const AlgorithmInfo* const> algorithms;
  std::span<const OptionSpec> options;
  std::span<const Command> commands;
  // The names of the bits of an algorithm's `supports`, from the lowest, separated by spaces.
  std::string_view features;
  // For a table that lacks some of the kind's algorithms: where they are. It ends the error for an unknown one.
  std::string_view left_out;
};

// The kinds of one program, in the order of its catalogue.
using Kinds = std::span<const Kind* const>;

}  // namespace gridlight
