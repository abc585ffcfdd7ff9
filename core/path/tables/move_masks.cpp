// Works out the moves of an area, sixteen cells at a time.
#include "core/grid/simd.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {
namespace {

// A byte of a patch is that of Map::exits, with this bit where the unit cannot stand.
constexpr uint8_t kBlocked = 0x80;
constexpr uint8_t kCovered = kBlocked | Map::kShutSides;  // What a unit takes from every cell that it covers.

constexpr uint8_t shut_bit(Direction side) { return 1 << (side / 2); }

// A copy of an area and of the cells around it that its moves depend on. What is computed in its margins is not used.
class Patch {
 public:
  Patch(const Map& map, StepRules rules, Box area)
      : columns_(area.right - area.left + 2 + rules.unit_size),
        size_(columns_ * (area.bottom - area.top + 2 + rules.unit_size)),
        bytes_(2 * (size_ + kSlack), 0),
        cells_(reinterpret_cast<uint8_t*>(bytes_.data())),
        moves_(cells_ + size_ + kSlack) {
    std::memset(cells_, 1, size_);
    // A unit that is larger than the map would overlap itself, so it stands nowhere.
    if (rules.unit_size <= std::min(map.extent.width, map.extent.height))
      copy(map.walls, map, rules.wrap, area, cells_);
    if (!map.exits.empty()) copy(map.exits, map, rules.wrap, area, moves_);
    for (int i = 0; i < size_; i += 16) {
      store_vector(cells_ + i, (std::bit_cast<U8x16>(at(i) != 0) & kBlocked) | load_vector<U8x16>(moves_ + i));
      store_vector(moves_ + i, U8x16{});
    }
    if (rules.unit_size > 1) widen(rules.unit_size);
  }

  // Sets `bit` where the unit can step that way from the cell at this offset. A diagonal step can go around its corner
  // by two routes; under the rule Any, only thin walls can block them.
  void add_moves(Point origin, Direction direction, Diagonal rule, uint8_t bit) {
    const int turn = direction & 1;
    const Direction first = turned(direction, -turn);
    const Direction second = turned(direction, turn);
    const int from = offset_of(origin);
    const int to = offset_of(step_of(direction));
    const int by_first = offset_of(step_of(first));
    const int by_second = offset_of(step_of(second));
    const uint8_t solid = rule == Diagonal::Any ? 0 : kBlocked;
    const uint8_t after_first = turn == 0 ? 0 : solid | shut_bit(second);
    const uint8_t after_second = turn == 0 ? 0 : solid | shut_bit(first);
    const uint8_t arrow = turn == 0 ? (direction / 2 + 1) << 4 : 0;
    const int8_t one_will_do = rule == Diagonal::Strict ? 0 : -1;
    for (int i = columns_ + 1; i < size_ - columns_ - 1; i += 16) {
      const U8x16 here = at(i + from);
      const I8x16 one = ((here & shut_bit(first)) | (at(i + from + by_first) & after_first)) == 0;
      const I8x16 other = ((here & shut_bit(second)) | (at(i + from + by_second) & after_second)) == 0;
      const U8x16 hindrance = ((here | at(i + from + to)) & kBlocked) | (here & Map::kArrow);
      const I8x16 allowed = ((hindrance == 0) | (hindrance == arrow)) & ((one & other) | ((one | other) & one_will_do));
      store_vector(moves_ + i, load_vector<U8x16>(moves_ + i) | (std::bit_cast<U8x16>(allowed) & bit));
    }
  }

  // Each from the area's left edge, in this row of it.
  const uint8_t* moves(int row) const { return moves_ + offset_of({1, row + 1}); }
  const uint8_t* cells(int row) const { return cells_ + offset_of({1, row + 1}); }

 private:
  static constexpr int kSlack = 32;

  int offset_of(Point step) const { return step.y * columns_ + step.x; }
  [[gnu::always_inline]] U8x16 at(int i) const { return load_vector<U8x16>(cells_ + i); }

  // Leaves what lies beyond an edge as it is.
  [[gnu::noinline]] void copy(const std::string& source, const Map& map, Wrap wrap, Box area, uint8_t* to) const {
    for (int row = 0; row * columns_ < size_; ++row) {
      for (int column = 0, count = 0; column < columns_; column += count) {
        const Point place{area.left - 1 + column, area.top - 1 + row};
        const Point cell = map.wrapped(place);
        count = std::min(columns_ - column, map.extent.width - cell.x);
        if (!is_on_map(wrap, place, cell)) continue;
        std::memcpy(to + offset_of({column, row}), &source[map.extent.index(cell)], count);
      }
    }
  }

  // Makes each byte speak for a square, which may lie across no thin wall. Squares are joined from two that overlap, so
  // any size takes a few passes.
  void widen(int size) {
    for (int i = 0; i < size_ - columns_; i += 16) {
      const U8x16 corners[]{at(i), at(i + 1), at(i + columns_), at(i + columns_ + 1)};
      const U8x16 upright = (corners[0] << 6 & corners[1] << 4) | (corners[2] << 6 & corners[3] << 4);
      const U8x16 level = (corners[0] << 5 & corners[2] << 7) | (corners[1] << 5 & corners[3] << 7);
      const U8x16 covered = (corners[1] | corners[2] | corners[3]) & kCovered;
      store_vector(cells_ + i, corners[0] | covered | ((upright | level) & kBlocked));
    }
    for (int side = 2, more = 0; side < size; side += more) {
      more = std::min(side - 1, size - side);
      for (const int offset : {more, more * columns_}) {
        for (int i = 0; i < size_ - offset; i += 16) store_vector(cells_ + i, at(i) | (at(i + offset) & kCovered));
      }
    }
  }

  int columns_;
  int size_;
  std::string bytes_;
  uint8_t* cells_;
  uint8_t* moves_;
};

// A hexagon's neighbours are some of the eight around it, and those depend on the parity of its row or column.
void turn_to_hexagons(Hex hex, Point first, std::span<uint8_t> row) {
  for (int parity = 0; parity < 2; ++parity, ++first.x) {
    std::array<uint8_t, 8> sources{};
    for (const Direction direction : kAllDirections) {
      if (const auto next = hex_neighbour(hex, first, direction))
        sources[direction] = bit_of(direction_of(*next - first));
    }
    const auto bits = load_vector<U8x16>(std::array{sources, sources}.data());
    for (size_t x = parity; x < row.size(); x += 2) row[x] = lane_bits((bits & row[x]) != 0);
  }
}

}  // namespace

void Moves::fill(Box area) {
  if (area.is_empty()) return;
  const StepRules rules = key_.rules;
  const Diagonal diagonal = rules.hex == Hex::None ? rules.diagonal : Diagonal::Any;
  Patch patch(map_, rules, area);
#pragma GCC unroll 1
  for (const Direction direction : kAllDirections) {
    if (is_diagonal(direction) && diagonal == Diagonal::None) continue;
    patch.add_moves(key_.reversed ? step_of(direction) : Point{}, key_.reversed ? opposite(direction) : direction,
                    diagonal, bit_of(direction));
  }
  const int width = area.right - area.left + 1;
  for (int y = area.top; y <= area.bottom; ++y) {
    const Cell first = geometry_.cell({area.left, y});
    std::memcpy(&from[first], patch.moves(y - area.top), width);
    if (rules.hex != Hex::None) turn_to_hexagons(rules.hex, {area.left, y}, {&from[first], size_t(width)});
    const uint8_t* const cells = patch.cells(y - area.top);
    for (int x = 0; rules.unit_size > 1 && x < width; ++x) misfits_[first + x] = cells[x] & kBlocked;
  }
}

}  // namespace gridlight::path
