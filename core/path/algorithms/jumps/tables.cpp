// How the tables of the jump point searches are built and kept up. Their inner loops are in files built for speed.
#include "core/path/algorithms/jumps/bounds_flood.hpp"
#include "core/path/algorithms/jumps/scanner.hpp"
#include "core/path/events.hpp"

namespace gridlight::path {

Task<bool> OpenBits::update(Context& context, Preparation& progress) {
  const auto [width, height] = map_.extent;
  if (!rows.reset(map_.extent) || !columns.reset({height, width})) co_return false;
  for (int y = 0; y < height; ++y) {
    pack_zero_bytes(map_.wall_bytes() + y * width, width, rows.row(y));
    if (y % 64 != 63 && y != height - 1) continue;
    columns.transpose_band(rows, y / 64 * 64);
    progress.reach("bit rows", y, height);
    if (context.spend(width / 2)) co_await context.pause();
  }
  co_return true;
}

bool OpenBits::cell_changed(const CellChange& change) {
  if (!change.toggled) return true;
  rows.set(change.at, !change.was_open);
  columns.set({change.at.y, change.at.x}, !change.was_open);
  return true;
}

void JumpTable::list_tables(const SearchSetup& setup, TableList& tables) {
  auto& table = setup.map.table<JumpTable>();
  table.is_shown_ = setup.plan.shows_preprocessing && is_heard(setup.listener);
  if (table.is_shown_) table.is_built = table.is_current = false;
  tables.push_back(&table);
}

bool JumpTable::cell_changed(const CellChange& change) {
  if (!change.toggled) return true;
  is_current = false;
  return !is_foreign && changed_.add(change.at);
}

// The sweeps test for primary jump points as they pass, so the first stage only lists them for the trace.
Task<bool> JumpTable::update(Context& context, Preparation& progress) {
  constexpr Direction kOrder[]{kWest, kEast, kNorth, kSouth, kNorthWest, kNorthEast, kSouthWest, kSouthEast};
  const auto [width, height] = map_.extent;
  EventListener* const listener = is_shown_ ? context.listener : nullptr;
  const auto record = [tracer = MaybeTracer{listener}](int32_t type, int32_t cell, int32_t detail) {
    tracer.record({.type = type, .cell = cell, .detail = detail});
  };
  Moves& strict = strict_moves(owner_);
  if (!co_await owner_.update(context, strict, progress)) co_return false;
  // A sweep of the whole table looks at eight entries a cell, each in less time than a repair does.
  for (int64_t left = int64_t{4} * map_.extent.area() + 1000; is_built && !changed_.boxes.empty();) {
    const int64_t work = repair(strict, changed_.boxes.back());
    changed_.boxes.pop_back();
    is_built = (left -= work) > 0 || changed_.boxes.empty();
    if (context.spend(work / 8)) co_await context.pause();
  }
  if (is_built) co_return true;
  changed_.boxes.clear();
  if (!from.resize(map_.extent.area())) co_return false;
  record(kStage, -1, kPrimaryJumpPoints);
  for (int32_t cell = 0; is_heard(listener) && cell < map_.extent.area(); ++cell) {
    const Directions arrivals = primary_directions(geometry_, strict, cell);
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
      sweep_row(strict, direction, y);
      if (listener != nullptr) record(kSweep, y * width, direction);
      if (!context.spend(width / 16 + 1)) continue;
      progress.reach("jump table", sweep * height + row, 8 * height);
      co_await context.pause();
    }
  }
  if (auto* supplied = owner_.find_table<SuppliedJumps>()) {
    for (const auto& [cell, jumps] : supplied->lines)
      is_foreign |= std::exchange(from[geometry_.cell(cell)], jumps) != jumps;
    supplied->is_foreign = is_foreign;
  }
  record(kStage, -1, kSearching);
  co_return true;
}

Task<bool> GoalBounds::update(Context& context, Preparation& progress) {
  Moves& strict = JumpTable::strict_moves(owner_);
  if (!co_await owner_.update(context, strict, progress)) co_return false;
  const JumpTable& table = owner_.table<JumpTable>();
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
  co_return true;
}

}  // namespace gridlight::path
