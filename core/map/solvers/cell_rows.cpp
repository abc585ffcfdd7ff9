#include "core/map/solvers/cell_rows.hpp"

#include "core/grid/simd.hpp"
#include "core/map/map.hpp"

namespace gridlight {

void mark_walls(std::span<char> symbols, std::string_view walls) {
  size_t i = 0;
  for (; i + 16 <= symbols.size(); i += 16) {
    const auto chunk = load_vector<U8x16>(&symbols[i]);
    I8x16 found{};
#pragma clang loop unroll(disable)
    for (const char wall : walls) found |= chunk == static_cast<uint8_t>(wall);
    store_vector(&symbols[i], found & 1);
  }
  for (; i < symbols.size(); ++i) symbols[i] = walls.contains(symbols[i]) ? 1 : 0;
}

size_t find_other(std::string_view symbols, size_t from, char a, char b) {
  for (; from + 16 <= symbols.size(); from += 16) {
    const auto chunk = load_vector<U8x16>(&symbols[from]);
    if (any_bit((chunk != static_cast<uint8_t>(a)) & (chunk != static_cast<uint8_t>(b)))) break;
  }
  while (from < symbols.size() && (symbols[from] == a || symbols[from] == b)) ++from;
  return from;
}

void take_costs(std::span<char> symbols, char* __restrict costs) {
  for (char& symbol : symbols) {
    const bool is_cost = symbol >= '1' && symbol <= '9';
    *costs++ = static_cast<char>(is_cost ? symbol - '0' : 1);
    symbol = is_cost ? '.' : symbol;
  }
}

CellCounts count_cell_kinds(std::string_view walls, const char* costs, const char* exits) {
  CellCounts counts;
  for (size_t cell = 0; costs != nullptr && cell < walls.size(); ++cell) {
    counts.costly += int32_t{walls[cell] == 0} & int32_t{costs[cell] != 1};
    counts.real += int32_t{walls[cell] == 0} & int32_t{costs[cell] == 0};
  }
#pragma clang loop vectorize(disable) unroll(disable)
  for (size_t cell = 0; exits != nullptr && cell < walls.size(); ++cell) {
    counts.edged += int32_t{(exits[cell] & Map::kShutSides) != 0};
    counts.arrows += int32_t{(exits[cell] & Map::kArrow) != 0};
  }
  return counts;
}

void spell_walls(std::string_view walls, char* symbols) {
  for (const char wall : walls) *symbols++ = wall != 0 ? '#' : '.';
}

void scatter_walls(std::span<char> walls, double density, Random& random) {
  Random local = random;  // A store through `char` could change the original, which would keep it out of a register.
  for (char& wall : walls) wall = local.chance(density) ? 1 : 0;
  random = local;
}

void smooth_walls(const char* __restrict above, const char* __restrict level, const char* __restrict below,
                  std::span<char> walls) {
  const auto column = [&](size_t x) { return above[x] + level[x] + below[x]; };
  for (size_t x = 0; x < walls.size(); ++x) {
    walls[x] = static_cast<uint8_t>(column(x) + column(x + 1) + column(x + 2)) >= 5 ? 1 : 0;
  }
}

}  // namespace gridlight
