// The weather of every minute as bits, in a layout that makes both a blizzard's drift and a step very cheap.
//
// The inside of the valley is cut into strips of 16 columns, and its rows are interleaved among `bands` bands. A
// block, one vector, is one band of one strip: a byte for each column, whose bit j is row `band + j * bands`. So the
// rows above and below a block are simply the blocks before and after it, and the columns beside it are a byte away.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/grid/simd.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight::blizzard {

inline constexpr int kStripWidth = 16;

// Aligned as an allocator's memory is, which is less than a vector asks for.
using Block = std::array<uint8_t, kStripWidth>;

inline U8x16 load(const void* block) { return load_vector<U8x16>(block); }

// Where a cell's bit lies.
struct Spot {
  int column;  // From the inner edge of the wall.
  int band;
  int bit;

  int strip() const { return column >> 4; }
  int lane() const { return column & 15; }
};

// `layer` is a block for each band of each strip.
inline bool holds(const Block* layer, int bands, Spot spot) {
  return (layer[spot.strip() * bands + spot.band][spot.lane()] >> spot.bit & 1) != 0;
}

class WeatherTables {
 public:
  // A valley of the puzzle's own size has from 3 to 5 bands and this `wide`, so that its loops can have constant
  // offsets. Any other has a multiple of kGroup bands.
  static constexpr int kUsualWide = 320;
  static constexpr int kUsualTall = 45;
  static constexpr int kGroup = 4;

  // One minute's weather. A set bit means that no blizzard of that heading is on the cell. North and south are indexed
  // by strip * tall + band, east and west by band * wide + strip * 16.
  struct Planes {
    const Block* north;
    const Block* south;
    const uint8_t* east;
    const uint8_t* west;
  };

  WeatherTables(const Valley& valley, MemoryBudget& memory);

  // First this, then fill_strip() for each strip from the left, then wrap_rows().
  [[nodiscard]] bool allocate();
  void fill_strip(int strip);
  void wrap_rows();

  // `drift` is the minute modulo the inner width and height. Nothing moves: each plane is read from an offset.
  Planes planes(Point drift) const {
    return {north_ + drift.y, south_ + (inside.height - drift.y), east_ + (inside.width - drift.x), west_ + drift.x};
  }
  // A set bit for each cell that is not a wall, indexed by strip * bands + band; null if there are no inner walls.
  const Block* ground() const { return valley_.has_inner_walls ? ground_ : nullptr; }

  Spot spot_of(Point cell) const { return {cell.x - 1, (cell.y - 1) % bands, (cell.y - 1) / bands}; }
  Point cell_of(Spot spot) const { return {spot.column + 1, spot.band + spot.bit * bands + 1}; }

  const Extent inside;
  const int strips;
  const bool is_usual;
  const int bands;
  const int tall;  // Blocks to a strip of north or south: block s has row (s + j * bands) % height at bit j.
  const int wide;  // Bytes to a band of east or west: byte i is column i % width.

 private:
  const Valley& valley_;
  Buffer<Block> blocks_;
  Block* north_ = nullptr;  // North and south are clear past the last column,
  Block* south_ = nullptr;
  uint8_t* east_ = nullptr;  // and east and west past the last row, so that the reachable set needs no mask.
  uint8_t* west_ = nullptr;
  Block* ground_ = nullptr;
};

}  // namespace gridlight::blizzard
