#include "core/engine/registry.hpp"

#include <algorithm>

#define GRIDLIGHT_KIND(folder)  \
  namespace gridlight::folder { \
  const Kind& kind();           \
  }
#include "kinds.inc"
#undef GRIDLIGHT_KIND

namespace gridlight {
namespace {

Expected<const Kind*> named_kind(std::string_view name) {
  std::string known = "one of:";
  for (const Kind* kind : all_kinds()) {
    if (equal_ignoring_case(kind->name, name)) return kind;
  }
  for (const Kind* kind : all_kinds()) known += concat({" ", kind->name});
  return misfit({}, "the kind " + in_quotes(name), known);
}

Expected<const Kind*> detect_kind(const Document& document, const Options& options) {
  if (document.lines().empty()) return misfit({1, 1}, "nothing", "a puzzle");
  for (int rank = 0; rank <= static_cast<int>(Precedence::Plain); ++rank) {
    for (const Kind* kind : all_kinds()) {
      for (const Format& format : kind->formats) {
        if (static_cast<int>(format.precedence) == rank && format.claims(document, options)) return kind;
      }
    }
  }
  return misfit(document.lines()[0].place(), in_quotes(document.lines()[0].text), "a puzzle of a known kind");
}

Value words(std::string_view text) {
  Value list = Value::list();
  for (const std::string_view word : split(text)) list.push(word);
  return list;
}

Value describe_options(std::span<const OptionSpec> specs) {
  constexpr const char* kTypeNames[]{"flag", "integer", "number", "choice", "point", "points", "text"};
  Value list = Value::list();
  for (const OptionSpec& spec : specs) {
    list.push(Value::record()
                  .set("name", spec.name)
                  .set("type", kTypeNames[static_cast<int>(spec.type)])
                  .set("help", spec.help)
                  .set("fallback", spec.fallback)
                  .set("choices", words(spec.choices))
                  .set("least", spec.least)
                  .set("most", spec.most)
                  .set("algorithms", words(spec.algorithms)));
  }
  return list;
}

Value describe_kind(const Kind& kind) {
  Value algorithms = Value::list();
  for (const Algorithm& each : kind.algorithms) {
    algorithms.push(Value::record().set("name", each.name).set("help", each.help));
  }
  Value commands = Value::list();
  for (const Command& each : kind.commands) {
    commands.push(Value::record().set("name", each.name).set("options", describe_options(each.options)));
  }
  return Value::record()
      .set("name", kind.name)
      .set("algorithms", std::move(algorithms))
      .set("options", describe_options(kind.options))
      .set("commands", std::move(commands));
}

}  // namespace

std::span<const Kind* const> all_kinds() {
#define GRIDLIGHT_KIND(folder) &folder::kind(),
  static const Kind* const kKinds[]{
#include "kinds.inc"
  };
#undef GRIDLIGHT_KIND
  return kKinds;
}

const Command* find_command(const Kind& kind, std::string_view name) {
  const auto found = std::ranges::find(kind.commands, name, &Command::name);
  return found == kind.commands.end() || found->start == nullptr ? nullptr : &*found;
}

Expected<const Kind*> choose_kind(std::string_view command, Puzzle& puzzle, const Options& options) {
  if (const auto& fault = puzzle.document().fault()) return Refusal(*fault);
  if (const auto name = options.given(kKindOption.name)) return named_kind(*name);
  const auto has_command = [&](const Kind* kind) { return find_command(*kind, command) != nullptr; };
  if (std::ranges::count_if(all_kinds(), has_command) == 1) return *std::ranges::find_if(all_kinds(), has_command);
  return detect_kind(puzzle.document(), options);
}

Expected<std::optional<int>> choose_algorithm(const Kind& kind, const Options& options) {
  const auto name = options.given(kAlgorithmOption.name);
  if (!name) return std::nullopt;
  for (size_t i = 0; i < kind.algorithms.size(); ++i) {
    if (equal_ignoring_case(kind.algorithms[i].name, *name)) return static_cast<int>(i);
  }
  std::string known = concat({"an algorithm of ", kind.name, ":"});
  for (const Algorithm& algorithm : kind.algorithms) known += concat({" ", algorithm.name});
  return misfit({}, "the algorithm " + in_quotes(*name), known);
}

Value describe_kinds() {
  Value kinds = Value::list();
  for (const Kind* kind : all_kinds()) kinds.push(describe_kind(*kind));
  return Value::record().set("options", describe_options(kCommonOptions)).set("kinds", std::move(kinds));
}

}  // namespace gridlight
