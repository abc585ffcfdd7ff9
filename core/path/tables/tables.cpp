// How the tables of solvers/ are made, kept up and dropped. Their inner loops are there, where code is built for speed.
#include "core/path/events.hpp"
#include "core/path/solvers/bounds_flood.hpp"
#include "core/path/solvers/scanner.hpp"

namespace gridlight::path {

Task<bool> OpenBits::prepare(Context& context, Preparation& progress) {
  const auto [width, height] = map_.extent;
  if (!rows.reset(map_.extent) || !columns.reset({height, width})) co_return false;
  for (int y = 0; y < height; ++y) {
    pack_zero_bytes(map_.wall_bytes() + y * width, width, rows.row(y));
    if (y % 64 != 63 && y != height - 1) continue;
    columns.transpose_band(rows, y / 64 * 64);
    progress.reach("bit rows", y, height);
    if (context.spend(width / 2)) co_await context.pause();
  }
  co_return ready = true;
}

void OpenBits::cell_changed(const CellChange& change) {
  if (!change.turned_over) return;
  rows.set(change.at, !change.was_open);
  columns.set({change.at.y, change.at.x}, !change.was_open);
}

void OpenBits::drop() {
  ready = false;
  rows = BitRows(memory_);
  columns = BitRows(memory_);
}

Task<bool> Moves::prepare(Context& context, Diagonal wanted, Preparation& progress) {
  constexpr int kBand = 32;
  ready = false;
  rule = wanted;
  if (!from.resize(map_.extent.area())) co_return false;
  for (int y = 0; y < map_.extent.height; y += kBand) {
    fill(Box::between({0, y}, {map_.extent.width - 1, y + kBand - 1}));
    progress.reach("moves", y, map_.extent.height);
    if (context.spend(map_.extent.width)) co_await context.pause();
  }
  co_return ready = true;
}

void Moves::drop() {
  ready = false;
  from.release();
}

// The sweeps test for primary jump points as they pass, so the first stage only lists them for the trace.
Task<bool> JumpTable::prepare(Context& context, EventListener* listener, Preparation& progress) {
  constexpr Direction kOrder[]{kWest, kEast, kNorth, kSouth, kNorthWest, kNorthEast, kSouthWest, kSouthEast};
  const auto [width, height] = map_.extent;
  const auto record = [tracer = MaybeTracer{listener}](int32_t type, int32_t cell, int32_t detail) {
    tracer.record({.type = type, .cell = cell, .detail = detail});
  };
  ready = false;
  if (!from.resize(map_.extent.area())) co_return false;
  record(kStage, -1, kPrimaryJumpPoints);
  for (int32_t cell = 0; listener != nullptr && cell < map_.extent.area(); ++cell) {
    const Directions arrivals = primary_directions(geometry_, strict_, cell);
    if (arrivals != 0) record(kJumpPoint, cell, arrivals);
    if (!context.spend(1)) continue;
    progress.reach("jump points", cell, map_.extent.area());
    co_await context.pause();
  }
  for (int sweep = 0; sweep < 8; ++sweep) {
    const Direction direction = kOrder[sweep];
    if (sweep % 4 == 0) record(kStage, -1, sweep == 0 ? kStraightSweeps : kDiagonalSweeps);
    for (int row = 0; row < height; ++row) {
      const int y = step_of(direction).y > 0 ? height - 1 - row : row;
      sweep_row(geometry_, strict_, direction, y);
      record(kSweep, y * width, direction);
      if (!context.spend(width / 16 + 1)) continue;
      progress.reach("jump table", sweep * height + row, 8 * height);
      co_await context.pause();
    }
  }
  for (const TableLine& line : given ? *given : std::span<TableLine>()) {
    is_foreign |= std::exchange(from[geometry_.cell(line.cell)], line.jumps) != line.jumps;
  }
  record(kStage, -1, kSearching);
  co_return ready = true;
}

void JumpTable::cell_changed(const CellChange& change) { ready = !(change.turned_over && is_foreign); }

void JumpTable::drop() {
  ready = false;
  from.release();
}

Task<bool> GoalBounds::prepare(Context& context, const Moves& strict, const JumpTable& table, Preparation& progress) {
  const int32_t area = map_.extent.area();
  BoundsFlood flood(geometry_, strict, table, context.memory);
  if (!index.assign_zeros(area) || !flood.allocate(map_.wall_bytes())) co_return false;
  uint32_t count = 0;
  for (int32_t cell = 0; cell < area; ++cell) {
    if (primary_directions(geometry_, strict, cell) != 0) index[cell] = ++count;
    if (cell % 1024 != 0 || !context.spend(256)) continue;
    progress.reach("jump points", cell, area);
    co_await context.pause();
  }
  fans.clear();
  if (!boxes.assign_zeros(1) || !first_fan.assign_zeros(2)) co_return false;
  for (int32_t cell = 0; cell < area; ++cell) {
    if (index[cell] == 0) continue;
    progress.reach("goal bounds", index[cell] - 1, count);
    flood.begin(cell);
    Progress flooded = Progress::Running;
    while ((flooded = flood.advance(context)) == Progress::Running) co_await context.pause();
    if (flooded == Progress::OutOfMemory || !flood.append_to(*this)) co_return false;
  }
  co_return ready = true;
}

// One wall can change any box.
void GoalBounds::cell_changed(const CellChange& change) {
  if (change.turned_over) drop();
}

void GoalBounds::drop() {
  ready = false;
  index.release();
  boxes.release();
  first_fan.release();
  fans.release();
}

}  // namespace gridlight::path
