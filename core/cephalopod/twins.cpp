#include "core/cephalopod/twins.hpp"

namespace gridlight::cephalopod {

Board transformed(Board board, Transform transform) {
  Board twin = 0;
  for (int cell = 0; cell < kCells; ++cell) twin |= die_on(transformed_cell(cell, transform), die_at(board, cell));
  return twin;
}

Transform canonical_transform(Board board) { return canonical(TwinTable::shared().twins(board)).transform(); }

TwinTable::TwinTable() : twins_{}, hashes_{}, shuffles_{} {
  for (Transform transform = 0; transform < kTransforms; ++transform) {
    twins_[0][0].set(transform, transform);
    // The four bytes of the lane that this transform's number comes from.
    for (Transform first = 0; first < kTransforms; ++first) {
      shuffles_[first][transform & 3] = 0x03020100 + 0x04040404 * (combined(first, transform) & 3);
    }
  }
  for (int cell = 0; cell < kCells; ++cell) {
    Eight pip_twins{};
    Eight pip_hashes{};
    for (Transform transform = 0; transform < kTransforms; ++transform) {
      const Board pip = die_on(transformed_cell(cell, transform), 1);
      pip_twins.set(transform, pip << 3);
      pip_hashes.set(transform, hash_of(pip));
    }
    // Each row whose last die is on this cell is an earlier row with one more pip there.
    const int row = cell / 3;
    const Board pip = die_on(cell % 3, 1);
    for (Board dice = pip; dice < 8 * pip; ++dice) {
      twins_[row][dice] = twins_[row][dice - pip] + pip_twins;
      hashes_[row][dice] = hashes_[row][dice - pip] + pip_hashes;
    }
  }
}

}  // namespace gridlight::cephalopod
