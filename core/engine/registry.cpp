#include "core/engine/registry.hpp"

#include <algorithm>

namespace gridlight {
namespace {

Expected<const Kind*> named_kind(Kinds kinds, std::string_view name) {
  std::string known = "one of:";
  for (const Kind* kind : kinds) {
    if (equal_ignoring_case(kind->name, name)) return kind;
  }
  for (const Kind* kind : kinds) known += concat({" ", kind->name});
  return bad_input({}, "the kind " + in_quotes(name), known);
}

Expected<const Kind*> detect_kind(Kinds kinds, const Document& document, const Options& options) {
  if (document.lines().empty()) return bad_input({1, 1}, "nothing", "a puzzle");
  for (int rank = 0; rank <= static_cast<int>(Precedence::Plain); ++rank) {
    for (const Kind* kind : kinds) {
      for (const Format& format : kind->formats) {
        if (static_cast<int>(format.precedence) == rank && format.claims(document, options)) return kind;
      }
    }
  }
  return bad_input(document.lines()[0].place(), in_quotes(document.lines()[0].text), "a puzzle of a known kind");
}

}  // namespace

const Command* find_command(const Kind& kind, std::string_view name) {
  const auto found = std::ranges::find(kind.commands, name, &Command::name);
  return found == kind.commands.end() ? nullptr : &*found;
}

Expected<const Kind*> choose_kind(Kinds kinds, std::string_view command, Puzzle& puzzle, const Options& options) {
  if (const auto& fault = puzzle.document().fault()) return Refusal(*fault);
  if (const auto name = options.given(kKindOption.name)) return named_kind(kinds, *name);
  const auto has_command = [&](const Kind* kind) { return find_command(*kind, command) != nullptr; };
  if (std::ranges::count_if(kinds, has_command) == 1) return *std::ranges::find_if(kinds, has_command);
  return detect_kind(kinds, puzzle.document(), options);
}

Value describe_claim(const Kind& kind, const Document& document, const Options& options) {
  Value claim = Value::record().set("precedence", {}).set("certain", false);
  if (document.block()) claim.set("block", Value::numbers(*document.block()));
  for (const Format& format : kind.formats) {
    if (!format.claims(document, options)) continue;
    claim.set("precedence", static_cast<int>(format.precedence));
    claim.set("certain", format.is_certain == nullptr || format.is_certain(document, options));
    break;
  }
  return claim;
}

Expected<const AlgorithmInfo*> choose_algorithm(const Kind& kind, const Options& options) {
  const auto name = options.given(kAlgorithmOption.name);
  if (!name) return nullptr;
  for (const AlgorithmInfo* algorithm : kind.algorithms) {
    if (equal_ignoring_case(algorithm->name, *name)) return algorithm;
  }
  std::string known = concat({"an algorithm of ", kind.name, ":"});
  for (const AlgorithmInfo* algorithm : kind.algorithms) known += concat({" ", algorithm->name});
  return bad_input({}, "the algorithm " + in_quotes(*name), known.append(kind.left_out));
}

}  // namespace gridlight
