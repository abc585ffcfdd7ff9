#include "core/engine/options.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight {
namespace {

int index_among(std::string_view choices, std::string_view value) {
  for (int index = 0; !choices.empty(); ++index) {
    const size_t end = std::min(choices.find(' '), choices.size());
    if (equal_ignoring_case(choices.substr(0, end), value)) return index;
    choices.remove_prefix(std::min(end + 1, choices.size()));
  }
  return -1;
}

// Limits have three decimals at most.
std::string decimal_text(double number) {
  const auto thousandths = static_cast<int64_t>(std::round(std::abs(number - std::trunc(number)) * 1000));
  std::string text = concat({static_cast<int64_t>(number)});
  if (thousandths == 0) return text;
  text += concat({1000 + thousandths}).replace(0, 1, ".");
  return text.substr(0, text.find_last_not_of('0') + 1);
}

bool fits(const OptionSpec& spec, std::string_view value) {
  switch (spec.type) {
    case OptionType::Flag: return value == "true" || value == "false";
    case OptionType::Integer:
    case OptionType::Number: {
      const auto number = parse_decimal(value);
      return number && *number >= spec.least && *number <= spec.most &&
             (spec.type == OptionType::Number || *number == std::trunc(*number));
    }
    case OptionType::Choice: return index_among(spec.choices, value) >= 0;
    case OptionType::Point: return parse_point(value).has_value() || index_among(spec.choices, value) >= 0;
    case OptionType::Points:
      return std::ranges::all_of(split(value, " ;"), [](auto part) { return parse_point(part).has_value(); });
    case OptionType::Text: break;
  }
  return true;
}

std::string describe(const OptionSpec& spec) {
  const std::string range = concat({" from ", decimal_text(spec.least), " to ", decimal_text(spec.most)});
  switch (spec.type) {
    case OptionType::Flag: return "true or false";
    case OptionType::Integer: return "a whole number" + range;
    case OptionType::Number: return "a number" + range;
    case OptionType::Choice: return concat({"one of: ", spec.choices});
    case OptionType::Point: return "a column and a row, such as 3,4";
    default: return "cells, such as 3,4 5,6";
  }
}

const OptionSpec* find_spec(std::initializer_list<std::span<const OptionSpec>> lists, std::string_view name) {
  for (const auto list : lists) {
    const auto found = std::ranges::find(list, name, &OptionSpec::name);
    if (found != list.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

Expected<void> Options::check(std::initializer_list<std::span<const OptionSpec>> lists, std::string_view owner) const {
  for (const Given& option : given_) {
    const OptionSpec* spec = find_spec(lists, option.name);
    if (spec == nullptr) {
      std::string known = concat({"an option of ", owner, ":"});
      for (const auto list : lists) {
        for (const OptionSpec& each : list) known += concat({" ", each.name});
      }
      return bad_input({}, "the unknown option " + in_quotes(option.name), known);
    }
    if (!fits(*spec, option.value)) {
      return bad_input({}, concat({in_quotes(option.value), " for the option ", spec->name}), describe(*spec));
    }
  }
  return {};
}

std::optional<std::string_view> Options::given(std::string_view name) const {
  for (const Given& option : given_) {
    if (option.name == name) return option.value;
  }
  return std::nullopt;
}

double Options::number(const OptionSpec& spec) const { return parse_decimal(text(spec)).value_or(0); }

int Options::choice_index(const OptionSpec& spec) const { return std::max(0, index_among(spec.choices, text(spec))); }

std::optional<Point> Options::point(const OptionSpec& spec) const { return parse_point(text(spec)); }

std::vector<Point> Options::points(const OptionSpec& spec) const {
  std::vector<Point> cells;
  for (const std::string_view part : split(text(spec), " ;")) cells.push_back(parse_point(part).value_or(Point{}));
  return cells;
}

}  // namespace gridlight
