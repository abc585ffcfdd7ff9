#include "core/blizzard/snapshot.hpp"

#include <bit>

#include "core/blizzard/checks.hpp"

namespace gridlight::blizzard {
namespace {

// Returns how many of the row's cells are written as a digit.
int write_row(const Valley& valley, const Weather& weather, int y, std::string& text) {
  int overlaps = 0;
  for (int x = 0; x < valley.extent.width; ++x) {
    const unsigned blizzards = weather.blizzards_on({x, y});
    const int count = std::popcount(blizzards);
    if (valley.at({x, y}) == kWall) {
      text += kWall;
    } else if (count > 1) {
      text += static_cast<char>('0' + count);
      ++overlaps;
    } else {
      text += count == 0 ? kGround : kBlizzards[std::countr_zero(blizzards)];
    }
  }
  text += '\n';
  return overlaps;
}

}  // namespace

Task<Expected<void>> snapshot(Context& context, const Valley& valley, int32_t minute, Snapshot& result) {
  if (auto checked = check_range("minute", minute, 0, INT32_MAX); !checked) co_return checked;
  const Weather weather(valley, minute);
  for (int y = 0; y < valley.extent.height; ++y) {
    result.overlaps += write_row(valley, weather, y, result.text);
    if (context.spend(valley.extent.width)) co_await context.pause();
  }
  co_return {};
}

}  // namespace gridlight::blizzard
