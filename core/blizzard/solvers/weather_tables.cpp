#include "core/blizzard/solvers/weather_tables.hpp"

namespace gridlight::blizzard {

WeatherTables::WeatherTables(const Valley& valley, MemoryBudget& memory)
    : inside(valley.inside()),
      strips((inside.width + kStripWidth - 1) / kStripWidth),
      is_usual(inside.height <= 5 * 8 && 2 * strips * kStripWidth <= kUsualWide),
      bands(is_usual ? std::max(3, (inside.height + 7) / 8) : (inside.height + 8 * kGroup - 1) / (8 * kGroup) * kGroup),
      tall(is_usual ? kUsualTall : inside.height + bands),
      wide(is_usual ? kUsualWide : 2 * strips * kStripWidth),
      valley_(valley),
      blocks_(memory) {}

bool WeatherTables::allocate() {
  const int vertical = strips * tall;
  const int horizontal = bands * wide / kStripWidth;
  if (!blocks_.resize(2 * vertical + 2 * horizontal + strips * bands)) return false;
  north_ = blocks_.data();
  south_ = north_ + vertical;
  ground_ = south_ + vertical;
  east_ = reinterpret_cast<uint8_t*>(ground_ + strips * bands);
  west_ = east_ + bands * wide;
  return true;
}

void WeatherTables::fill_strip(int strip) {
  constexpr U8x16 kLanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const int left = strip * kStripWidth;
  const auto columns = U8x16(kLanes < static_cast<uint8_t>(std::min(inside.width - left, kStripWidth)));
  const char* const corner = &valley_.cells[valley_.extent.index({left + 1, 1})];
  const int stride = valley_.extent.width;
  const int height = inside.height;
  const int step = bands;
  Block* const north = north_ + strip * tall;
  Block* const south = south_ + strip * tall;
  // Doubling makes room for a row in bit 0, and a comparison that holds is -1.
  const auto shift_in = [](U8x16 bits, U8x16 row, uint8_t symbol) { return bits + bits - U8x16(row == symbol); };

  for (int band = 0; band < step; ++band) {
    U8x16 up{}, down{}, east{}, west{}, walls{};
    uint8_t rows = 0;
    int y = band + 7 * step;
    for (int bit = 7; bit >= 0; --bit, y -= step) {
      const auto row = load(corner + (y < height ? y : y % height) * stride);
      up = shift_in(up, row, '^');
      down = shift_in(down, row, 'v');
      east = shift_in(east, row, '>');
      west = shift_in(west, row, '<');
      walls = shift_in(walls, row, kWall);
      rows = rows * 2 + (y < height ? 1 : 0);
    }
    store_vector(east_ + band * wide + left, ~east & rows);
    store_vector(west_ + band * wide + left, ~west & rows);
    store_vector(ground_ + strip * step + band, ~walls);
    store_vector(north + height + band, ~up & columns);
    store_vector(south + height + band, ~down & columns);
  }
  // Block y is block y + bands with row y shifted in.
  for (int y = height - 1; y >= 0; --y) {
    const auto row = load(corner + y * stride);
    store_vector(north + y, ~shift_in(~load(north + y + step), row, '^') & columns);
    store_vector(south + y, ~shift_in(~load(south + y + step), row, 'v') & columns);
  }
}

void WeatherTables::wrap_rows() {
  for (uint8_t* row = east_; row < west_ + bands * wide; row += wide) {
    // A row is read from an offset of at most the width; what lies past twice the width falls outside the valley.
    std::memcpy(row + inside.width, row, inside.width);
    std::memset(row + 2 * inside.width, 0, strips * kStripWidth - inside.width);
  }
}

}  // namespace gridlight::blizzard
