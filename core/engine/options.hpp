// Options arrive as text, as flags and attributes do, and are checked here against what each kind declares. The API,
// the command line, the element and the page's controls are all built from these declarations.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/point.hpp"
#include "core/text/error.hpp"

namespace gridlight {

enum class OptionType : uint8_t {
  Flag,     // "true" or "false"
  Integer,  // from `least` to `most`
  Number,   // from `least` to `most`
  Choice,   // one of `choices`
  Point,    // "x,y"
  Points,   // "x,y x,y"
  Text,
};

struct OptionSpec {
  std::string_view name;  // camelCase
  OptionType type;
  std::string_view label;  // For people: "Diagonal moves".
  std::string_view help;
  std::string_view fallback;       // The default; empty if there is none.
  std::string_view choices;        // Separated by spaces. For a point: keywords accepted instead.
  std::string_view choice_labels;  // For people, separated by bars; empty to use the choices.
  double least = 0;
  double most = 0;
};

class Options {
 public:
  void add(std::string_view name, std::string_view value) { given_.push_back({std::string(name), std::string(value)}); }
  void replace(std::string_view name, std::string_view value) {
    std::erase_if(given_, [name](const Given& option) { return option.name == name; });
    add(name, value);
  }
  void clear() { given_.clear(); }

  // Refuses an option that none of the lists declares, and a value that does not fit. `owner` is for the message.
  Expected<void> check(std::initializer_list<std::span<const OptionSpec>> lists, std::string_view owner) const;

  bool has(std::string_view name) const { return given(name).has_value(); }
  std::optional<std::string_view> given(std::string_view name) const;

  // After check(): the value given, or else the default.
  std::string_view text(const OptionSpec& spec) const { return given(spec.name).value_or(spec.fallback); }
  bool flag(const OptionSpec& spec) const { return text(spec) == "true"; }
  double number(const OptionSpec& spec) const;
  int64_t integer(const OptionSpec& spec) const { return static_cast<int64_t>(number(spec)); }
  // The value's position among the choices; list them in the order of the enumeration.
  template <class Enum>
  Enum choice(const OptionSpec& spec) const {
    return static_cast<Enum>(choice_index(spec));
  }
  std::optional<Point> point(const OptionSpec& spec) const;
  std::vector<Point> points(const OptionSpec& spec) const;

 private:
  struct Given {
    std::string name;
    std::string value;
  };

  int choice_index(const OptionSpec& spec) const;

  std::vector<Given> given_;
};

// Lists of options, or of commands, one after another.
template <class T, size_t... kSizes>
consteval auto joined(const std::array<T, kSizes>&... lists) {
  std::array<T, (kSizes + ...)> whole{};
  auto end = whole.begin();
  ((end = std::ranges::copy(lists, end).out), ...);
  return whole;
}

// For every command that generates a puzzle.
inline constexpr OptionSpec kSeed{.name = "seed",
                                  .type = OptionType::Integer,
                                  .label = "Seed",
                                  .help = "The random seed",
                                  .fallback = "1",
                                  .most = 0x1p53 - 1};

}  // namespace gridlight
