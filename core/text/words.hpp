// Building and taking apart short strings, without the size of <format>, <sstream> or strtod.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/point.hpp"

namespace gridlight {

// One part of a sentence: text, a character or a whole number.
class Piece {
 public:
  Piece(const char* text) : text_(text) {}
  Piece(std::string_view text) : text_(text) {}
  Piece(const std::string& text) : text_(text) {}
  Piece(char symbol) : type_(Type::Symbol), number_(symbol) {}
  template <std::integral T>
  Piece(T number) : type_(Type::Number), number_(static_cast<int64_t>(number)) {}

  void append_to(std::string& out) const;

 private:
  enum class Type : uint8_t { Text, Symbol, Number };
  Type type_ = Type::Text;
  std::string_view text_;
  int64_t number_ = 0;
};

// concat({"a row of ", width, " cells"})
std::string concat(std::initializer_list<Piece> pieces);

// In double quotes, shortened if long, with control characters made visible.
std::string in_quotes(std::string_view text);

// The whole UTF-8 character that starts at `index`, quoted; "the end of the line" past the end.
std::string symbol_in_quotes(std::string_view text, size_t index);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }
bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view trim(std::string_view text);

// The non-empty parts between separators. They point into `text`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

// Nothing unless all of `text` is the number. Whole numbers past ±2^62 saturate, so a range check refuses them.
std::optional<int64_t> parse_integer(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);
// "x,y", with or without blanks.
std::optional<Point> parse_point(std::string_view text);

}  // namespace gridlight
