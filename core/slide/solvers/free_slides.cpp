#include "core/slide/solvers/free_slides.hpp"

namespace gridlight::slide {
namespace {

constexpr int kVectors = FreeSlides::kTables / sizeof(U8x16);

[[gnu::always_inline]] inline void for_each_vector(auto body) {
#pragma GCC unroll 4
  for (int i = 0; i < kVectors; ++i) body(i);
}

}  // namespace

[[gnu::cold]] FreeSlides::FreeSlides(const Board& board, bool backwards)
    : crossings_(2 * board.extent.area()), stretch_of_(crossings_.size()) {
  const auto [width, height] = board.extent;
  const int area = width * height;
  for (int at = 0; at < 2 * area; ++at) {
    const int axis = at / area;
    const int side = 1 + axis;  // East, or south.
    const int cell = axis == 0 ? at : (at - area) % height * width + (at - area) / height;
    const bool can_come = board.can_enter(cell, side);
    const bool can_return = board.can_leave(cell, side ^ 2);
    if (!can_come || !can_return) {
      const auto next = static_cast<int>(stretches_.size());
      if (backwards ? can_return : can_come) stretches_.back().onward[1] = next;
      stretches_.push_back({0, {(backwards ? can_come : can_return) ? next - 1 : next, next}});
    }
    stretches_.back().end = at + 1;
    crossings_[at].cell = cell;
    stretch_of_[2 * cell + axis] = static_cast<int>(stretches_.size()) - 1;
  }
  for (int at = 0; at < 2 * area; ++at) crossings_[at].stretch = stretch_of_[2 * crossings_[at].cell + 1 - at / area];
  in_reach_ = std::vector<Entries>(stretches_.size());
}

void FreeSlides::lower(uint8_t* first, int stride) {
  const auto count = static_cast<int>(stretches_.size());
  const Stretch* const stretches = stretches_.data();
  const Crossing* const crossings = crossings_.data();
  Entries* const in_reach = in_reach_.data();
  const auto least_along = [&](int stretch, auto entries_at) {
    Entries least;
    for_each_vector([&](int i) { least[i] = U8x16{} + 254; });
    const Crossing* const end = crossings + stretches[stretch].end;
#pragma GCC unroll 1
    for (const Crossing* at = crossings + (stretch == 0 ? 0 : stretches[stretch - 1].end); at != end; ++at) {
      const uint8_t* const entries = entries_at(*at);
      for_each_vector([&](int i) { least[i] = lesser(least[i], load_vector<U8x16>(entries + i * sizeof(U8x16))); });
    }
    return least;
  };
  for (int stretch = 0; stretch < count; ++stretch) {
    in_reach[stretch] = least_along(stretch, [&](Crossing at) { return first + at.cell * stride; });
  }

  // Repeats until a whole pass changes nothing.
  for (int stretch = 0, settled = 0; settled < count; stretch = stretch + 1 == count ? 0 : stretch + 1) {
    const Entries across =
        least_along(stretch, [&](Crossing at) { return reinterpret_cast<const uint8_t*>(in_reach + at.stretch); });
    const auto [behind, ahead] = stretches[stretch].onward;
    U8x16 changes{};
    for_each_vector([&](int i) {
      const U8x16 old = in_reach[stretch][i];
      const U8x16 now = lesser(lesser<U8x16>(old, across[i] + 1), lesser(in_reach[behind][i], in_reach[ahead][i]));
      in_reach[stretch][i] = now;
      changes |= old ^ now;
    });
    settled = any_bit(changes) ? 1 : settled + 1;
  }

  for (const int *pair = stretch_of_.data(), *end = pair + stretch_of_.size(); pair != end;
       pair += 2, first += stride) {
    const Entries& row = in_reach[pair[0]];
    const Entries& column = in_reach[pair[1]];
    for_each_vector([&](int i) {
      uint8_t* const entries = first + i * sizeof(U8x16);
      store_vector(entries, lesser<U8x16>(load_vector<U8x16>(entries), lesser(row[i], column[i]) + 1));
    });
  }
}

}  // namespace gridlight::slide
