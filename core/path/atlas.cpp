#include "core/path/atlas.hpp"

#include "core/map/commands/map_source.hpp"
#include "core/path/events.hpp"
#include "core/path/scenario.hpp"
#include "core/path/solvers/bounds_flood.hpp"

namespace gridlight::path {
namespace {

// `prepared` runs from 0 to 1 in each stage.
Value progress_of(const char* stage, int64_t done, int64_t total) {
  return Value::record().set("stage", stage).set("prepared", static_cast<double>(done) / static_cast<double>(total));
}

}  // namespace

Atlas::Atlas(Map& source, MemoryBudget& memory)
    : map(source),
      geometry(source.extent),
      open_bits(memory),
      table(memory),
      bounds(memory),
      regions(memory),
      nodes(memory),

      memory_(memory),
      strict_moves_(memory),
      other_moves_(memory) {}

bool Atlas::is_prepared(const Plan& plan) const {
  if (plan.method == Method::Jps) return open_bits.ready;
  if (plan.uses_table()) return table.ready && (plan.method == Method::JpsPlus || bounds.ready);
  return moves(plan.diagonal).ready && moves(plan.diagonal).rule == plan.diagonal;
}

Task<bool> Atlas::prepare(Run& run, const Plan& plan) {
  if (plan.method == Method::Jps) co_return open_bits.ready || co_await prepare_bits(run);
  if (!co_await prepare_moves(run, plan.diagonal)) co_return false;
  if (!plan.uses_table()) co_return true;
  Recorder* recorder = run.options.flag(kPreprocessingOption) ? run.recorder : nullptr;
  if ((!table.ready || recorder != nullptr) && !co_await prepare_table(run, recorder)) co_return false;
  co_return is_prepared(plan) || co_await prepare_bounds(run);
}

Task<bool> Atlas::prepare_regions(Run& run, Diagonal rule) {
  if (knows_regions(rule, true)) co_return true;
  region_neighbours_ = 0;
  regions = Regions(memory_);
  if (!co_await find_regions(run, map, {.neighbours = neighbours_for(rule)}, regions)) {
    regions = Regions(memory_);
    co_return false;
  }
  region_neighbours_ = neighbours_for(rule);
  regions_revision_ = map.revision;
  co_return true;
}

Task<bool> Atlas::prepare_bits(Run& run) {
  const auto [width, height] = map.extent;
  if (!open_bits.rows.reset(map.extent) || !open_bits.columns.reset({height, width})) co_return false;
  for (int y = 0; y < height; ++y) {
    pack_zero_bytes(map.wall_bytes() + y * width, width, open_bits.rows.row(y));
    if (y % 64 != 63 && y != height - 1) continue;
    open_bits.columns.transpose_band(open_bits.rows, y / 64 * 64);
    if (run.spend(width / 2)) co_await run.pause(progress_of("bit rows", y, height));
  }
  co_return open_bits.ready = true;
}

Task<bool> Atlas::prepare_moves(Run& run, Diagonal rule) {
  constexpr int kBand = 32;
  Moves& moves = rule == Diagonal::Strict ? strict_moves_ : other_moves_;
  if (moves.ready && moves.rule == rule) co_return true;
  moves.ready = false;
  moves.rule = rule;
  if (!moves.from.resize(map.extent.area())) co_return false;
  for (int y = 0; y < map.extent.height; y += kBand) {
    moves.fill_rows(map, y, y + kBand);
    if (run.spend(map.extent.width)) co_await run.pause(progress_of("moves", y, map.extent.height));
  }
  co_return moves.ready = true;
}

// The sweeps test for primary jump points as they pass, so the first stage only lists them for the trace.
Task<bool> Atlas::prepare_table(Run& run, Recorder* recorder) {
  constexpr Direction kOrder[]{kWest, kEast, kNorth, kSouth, kNorthWest, kNorthEast, kSouthWest, kSouthEast};
  const auto [width, height] = map.extent;
  const auto record = [tracer = MaybeTracer{recorder}](int32_t type, int32_t cell, int32_t detail) {
    tracer.record({.type = type, .cell = cell, .detail = detail});
  };
  table.ready = false;
  if (!table.from.resize(map.extent.area())) co_return false;
  record(kStage, -1, kPrimaryJumpPoints);
  for (int32_t cell = 0; recorder != nullptr && cell < map.extent.area(); ++cell) {
    const Directions arrivals = primary_directions(geometry, strict_moves_, cell);
    if (arrivals != 0) record(kJumpPoint, cell, arrivals);
    if (run.spend(1)) co_await run.pause(progress_of("jump points", cell, map.extent.area()));
  }
  for (int sweep = 0; sweep < 8; ++sweep) {
    const Direction direction = kOrder[sweep];
    if (sweep % 4 == 0) record(kStage, -1, sweep == 0 ? kStraightSweeps : kDiagonalSweeps);
    for (int row = 0; row < height; ++row) {
      const int y = step_of(direction).y > 0 ? height - 1 - row : row;
      table.sweep_row(geometry, strict_moves_, direction, y);
      record(kSweep, y * width, direction);
      if (run.spend(width / 16 + 1)) co_await run.pause(progress_of("jump table", sweep * height + row, 8 * height));
    }
  }
  for (const TableLine& line : given_table ? *given_table : std::span<TableLine>()) {
    table_is_foreign |= std::exchange(table.from[geometry.cell(line.cell)], line.jumps) != line.jumps;
  }
  if (table_is_foreign)
    run.puzzle.notes.add("The given table is not the one that its open cells make; it was used as given.");
  record(kStage, -1, kSearching);
  co_return table.ready = true;
}

Task<bool> Atlas::prepare_bounds(Run& run) {
  const int32_t area = map.extent.area();
  BoundsFlood flood(geometry, strict_moves_, table, memory_);
  if (!bounds.index.assign_zeros(area) || !flood.allocate()) co_return false;
  uint32_t count = 0;
  for (int32_t cell = 0; cell < area; ++cell) {
    if (primary_directions(geometry, strict_moves_, cell) != 0) bounds.index[cell] = ++count;
    if (cell % 1024 == 0 && run.spend(256)) co_await run.pause(progress_of("jump points", cell, area));
  }
  bounds.fans.clear();
  if (!bounds.boxes.assign_zeros(1) || !bounds.first_fan.assign_zeros(2)) co_return false;
  for (int32_t cell = 0; cell < area; ++cell) {
    const uint32_t index = bounds.index[cell];
    if (index == 0) continue;
    flood.begin(cell);
    Progress progress = Progress::Running;
    while ((progress = flood.advance(run)) == Progress::Running) {
      co_await run.pause(progress_of("goal bounds", index - 1, count));
    }
    if (progress == Progress::OutOfMemory || !flood.append_to(bounds)) co_return false;
  }
  co_return bounds.ready = true;
}

// The labels stay safe to use unless the cell joins two of them. A new wall may split a region, but joins nothing.
void Atlas::label_opened_cell(Point at) {
  int32_t& label = regions.labels[geometry.cell(at)] = kNoRegion;
  for (int direction = 0; direction < 8 && region_neighbours_ != 0; direction += 8 / std::max(region_neighbours_, 1)) {
    const Point next = at + kSteps[direction];
    if (!map.is_open(next)) continue;
    if (label != kNoRegion && label != region_of(next)) region_neighbours_ = 0;
    label = region_of(next);
  }
  if (label == kNoRegion) label = 0;
}

void Atlas::set_cell(Point at, bool wall, int cost) {
  const Cell cell = geometry.cell(at);
  if (map.cost(cell) != cost) {
    map.costs.resize(map.extent.area(), 1);
    map.costs[cell] = static_cast<char>(cost);
    if (cost == 1 && map.costs.find_first_not_of('\1') == std::string::npos) map.costs.clear();
  }
  if (map.is_open(at) != wall) return;
  map.walls[cell] = wall ? 1 : 0;
  ++map.revision;

  if (!wall && region_neighbours_ != 0) label_opened_cell(at);
  if (open_bits.ready) {
    open_bits.rows.set(at, !wall);
    open_bits.columns.set({at.y, at.x}, !wall);
  }
  for (Moves* moves : {&strict_moves_, &other_moves_}) {
    if (moves->ready) moves->fill_rows(map, at.y - 1, at.y + 2);
  }
  // After many changes in a row, one sweep of the whole table is cheaper than mending on.
  table.ready &= !std::exchange(table_is_foreign, false) && mending < int64_t{2} * map.extent.area() + 1000;
  if (table.ready) mending += table.mend_around(geometry, strict_moves_, at);
  given_table.reset();
  bounds.ready = false;
}

Expected<Atlas*> atlas_of(Run& run) {
  Puzzle& puzzle = run.puzzle;
  if (auto* kept = puzzle.kept<Atlas>()) return kept;
  if (is_scenario(puzzle.document())) {
    return bad_input(puzzle.document().lines()[0].place(), "a Moving AI scenario file",
                     "a map; scenarios run on theirs");
  }
  std::optional<std::vector<TableLine>> table;
  if (has_counted_header(puzzle.document())) {
    auto counted = read_counted_map(puzzle.document(), puzzle.notes);
    if (!counted) return failure(counted);
    puzzle.keep<Map>(std::move(counted->map));
    table = std::move(counted->table);
  }
  auto map = map_of(run);
  if (!map) return failure(map);
  Atlas& atlas = puzzle.keep<Atlas>(**map, run.memory);
  atlas.given_table = std::move(table);
  return &atlas;
}

}  // namespace gridlight::path
