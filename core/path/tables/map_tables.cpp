#include "core/path/tables/map_tables.hpp"

#include "core/path/model/plan.hpp"

namespace gridlight::path {
namespace {

// Of one type, beside the chosen ones: enough for a game whose units move in different ways.
constexpr int kMostVariants = 8;

}  // namespace

Table::Table(MapTables& owner) : owner_(owner), map_(owner.map), geometry_(owner.geometry) {}

Task<bool> Table::update(Context& /*context*/, Preparation& /*progress*/) { co_return true; }

MapTables::MapTables(const Map& source, MemoryBudget& budget)
    : map(source),
      geometry(map.extent),
      memory_(budget),
      counts_(count_cell_kinds(map.walls, map.costs.empty() ? nullptr : map.costs.data(),
                               map.exits.empty() ? nullptr : map.exits.data())) {}

[[gnu::noinline]] Table* MapTables::find_entry(const void* type, bool (*serves)(const Table&, const void*),
                                               const void* key) const {
  for (Entry& entry : entries_) {
    if (entry.type != type || (serves != nullptr && !serves(*entry.table, key))) continue;
    entry.last_used = ++uses_;
    return entry.table.get();
  }
  return nullptr;
}

Table& MapTables::add(const void* type, Table* table) {
  Entry* oldest = nullptr;
  int variants = 0;
  for (Entry& entry : entries_) {
    if (entry.type != type || entry.table->is_chosen) continue;
    if (variants++ == 0 || entry.last_used < oldest->last_used) oldest = &entry;
  }
  if (variants >= kMostVariants) remove(*oldest);
  entries_.push_back({type, std::unique_ptr<Table>(table), ++uses_});
  return *table;
}

void MapTables::remove(Entry& entry) {
  entry = std::move(entries_.back());
  entries_.pop_back();
}

Task<bool> MapTables::update(Context& context, Table& table, Preparation& progress) {
  if (!table.is_current) table.is_built = table.is_current = co_await table.update(context, progress);
  progress = {};
  co_return table.is_current;
}

bool MapTables::update_now(Table& table) {
  Context context(memory_);
  Preparation progress;
  Task<bool> task = update(context, table, progress);
  context.start(task);
  while (!context.advance(INT32_MAX)) {
  }
  return task.result();
}

bool MapTables::drop_tables(bool spares_chosen) {
  const uint64_t before = memory_.used();
  for (size_t i = entries_.size(); i-- > 0;) {
    Table& table = *entries_[i].table;
    if (table.is_input || (spares_chosen && table.is_chosen)) {
      table.drop_tables(spares_chosen);
    } else {
      remove(entries_[i]);
    }
  }
  return memory_.used() < before;
}

// A table may ask for others as it is told, so none is removed until all have been.
void MapTables::tell_tables(const CellChange* change) {
  bool drops = false;
  for (size_t i = entries_.size(); i-- > 0;) {
    Table& table = *entries_[i].table;
    table.is_built = table.is_built && (change != nullptr ? table.cell_changed(*change) : table.edit_ended());
    drops |= !table.is_built;
  }
  for (size_t i = drops ? entries_.size() : 0; i-- > 0;) {
    if (!entries_[i].table->is_built) remove(entries_[i]);
  }
}

uint32_t MapTables::features() const {
  uint32_t found = 0;
  if (counts_.costly > 0) found |= kCosts;
  if (counts_.real > 0) found |= kRealCosts;
  if (counts_.edged > 0) found |= kThinWalls;
  if (counts_.arrows > 0) found |= kOneWayCells;
  return found;
}

void MapTables::count_cell(Point at, int sign) {
  const Cell cell = geometry.cell(at);
  const CellCounts one = count_cell_kinds({&map.walls[cell], 1}, map.costs.empty() ? nullptr : &map.costs[cell],
                                          map.exits.empty() ? nullptr : &map.exits[cell]);
  counts_.costly += sign * one.costly;
  counts_.real += sign * one.real;
  counts_.edged += sign * one.edged;
  counts_.arrows += sign * one.arrows;
}

}  // namespace gridlight::path
