// A set of ASCII characters that a text can be searched for, sixteen characters at a time.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridlight {

class Alphabet {
 public:
  explicit constexpr Alphabet(std::string_view symbols) {
    for (const char c : symbols) columns_[c & 15] |= bit_of(c);
  }

  constexpr bool has(char c) const { return (columns_[c & 15] & bit_of(c)) != 0; }
  // As string_view's find_first_of and find_first_not_of.
  size_t first_in(std::string_view text) const;
  size_t first_foreign_in(std::string_view text) const;
  bool has_any_of(std::string_view text) const { return first_in(text) != std::string_view::npos; }
  bool has_all_of(std::string_view text) const { return first_foreign_in(text) == std::string_view::npos; }

 private:
  static constexpr uint8_t bit_of(char c) { return static_cast<uint8_t>(1 << (static_cast<uint8_t>(c) >> 4)); }
  size_t find(std::string_view text, bool member) const;

  std::array<uint8_t, 16> columns_{};  // Bit h of entry l stands for the character 16h + l.
};

}  // namespace gridlight
