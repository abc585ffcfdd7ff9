#include "core/text/alphabet.hpp"

#include <algorithm>

#include "core/grid/simd.hpp"

namespace gridlight {

size_t Alphabet::first_in(std::string_view text) const { return find(text, true); }

size_t Alphabet::first_foreign_in(std::string_view text) const { return find(text, false); }

size_t Alphabet::find(std::string_view text, bool member) const {
  if (text.size() < 16) {
    const auto found = std::ranges::find(text, member, [this](char c) { return has(c); });
    return found == text.end() ? std::string_view::npos : found - text.begin();
  }
  constexpr U8x16 kBits{1, 2, 4, 8, 16, 32, 64, 128};
  const auto columns = load_vector<U8x16>(columns_.data());
  const uint32_t flip = member ? 0xFFFF : 0;
  // The last sixteen may overlap those before them, which held no match.
  const size_t last = text.size() - 16;
  for (size_t at = 0;; at = std::min(at + 16, last)) {
    const auto chunk = load_vector<U8x16>(text.data() + at);
    const U8x16 members = shuffle_bytes(columns, chunk & 15) & shuffle_bytes(kBits, chunk >> 4);
    if (const uint32_t matches = lane_bits(members == 0) ^ flip) return at + std::countr_zero(matches);
    if (at == last) return std::string_view::npos;
  }
}

}  // namespace gridlight
