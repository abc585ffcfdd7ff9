#pragma once

#include <optional>
#include <string_view>

namespace gridlight {

// Which cells of a text are walls, where the text does not say.
struct WallRule {
  // The symbols of a dump, or the numbers of a table, that are walls; all others are open.
  std::optional<std::string_view> symbols;
  // The value that is a wall in a matrix of 0 and 1; 1 if left out.
  std::optional<int> value;

  std::string_view listed() const { return symbols.value_or(""); }
  std::string_view wall_digit() const { return value == 0 ? "0" : "1"; }
};

}  // namespace gridlight
