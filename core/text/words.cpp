#include "core/text/words.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight {
namespace {

constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

}  // namespace

void Piece::append_to(std::string& out) const {
  switch (type_) {
    case Type::Text: out += text_; break;
    case Type::Symbol: out += static_cast<char>(number_); break;
    case Type::Number: out += std::to_string(number_); break;
  }
}

std::string concat(std::initializer_list<Piece> pieces) {
  std::string out;
  for (const Piece& piece : pieces) piece.append_to(out);
  return out;
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kLongest = 40;
  constexpr std::string_view kHex = "0123456789abcdef";
  size_t length = std::min(text.size(), kLongest);
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  std::string out = "\"";
  for (const char c : text.substr(0, length)) {
    const auto code = static_cast<uint8_t>(c);
    out += code < ' ' || code == 0x7F ? concat({"\\x", kHex[code >> 4], kHex[code & 15]}) : std::string(1, c);
  }
  return out + (length < text.size() ? "...\"" : "\"");
}

std::string symbol_in_quotes(std::string_view text, size_t index) {
  if (index >= text.size()) return "the end of the line";
  size_t end = index + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return in_quotes(text.substr(index, end - index));
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

std::string_view trim(std::string_view text) {
  while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of(separators, begin), text.size());
    parts.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::optional<int64_t> parse_integer(std::string_view text) {
  constexpr int64_t kLargest = int64_t{1} << 62;
  const bool negative = take_sign(text);
  if (text.empty()) return std::nullopt;
  int64_t value = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    value = value >= kLargest / 10 ? kLargest : value * 10 + (c - '0');
  }
  return negative ? -value : value;
}

std::optional<double> parse_decimal(std::string_view text) {
  const bool negative = take_sign(text);
  int64_t exponent = 0;
  double digits = 0;
  bool seen_point = false;
  bool seen_digit = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (to_lower(c) == 'e') {
      const auto written = parse_integer(text.substr(i + 1));
      if (!written) return std::nullopt;
      exponent += *written;
      break;
    }
    if (c == '.' && !seen_point) {
      seen_point = true;
      continue;
    }
    if (!is_digit(c)) return std::nullopt;
    seen_digit = true;
    digits = digits * 10 + (c - '0');
    exponent -= seen_point ? 1 : 0;
  }
  double scale = 1;
  for (int64_t i = std::min<int64_t>(std::abs(exponent), 400); i > 0; --i) scale *= 10;
  const double value = exponent < 0 ? digits / scale : digits * scale;
  if (!seen_digit || !std::isfinite(value)) return std::nullopt;
  return negative ? -value : value;
}

std::optional<Point> parse_point(std::string_view text) {
  const size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = parse_integer(trim(text.substr(0, comma)));
  const auto y = parse_integer(trim(text.substr(comma + 1)));
  if (!x || !y || std::abs(*x) > INT32_MAX || std::abs(*y) > INT32_MAX) return std::nullopt;
  return Point{static_cast<int32_t>(*x), static_cast<int32_t>(*y)};
}

}  // namespace gridlight
