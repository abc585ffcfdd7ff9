#include "core/path/prepared_map.hpp"

namespace gridlight::path {

PreparedMap::PreparedMap(Map source)
    : PreparedMap(std::make_unique<Map>(std::move(source)), nullptr, nullptr, nullptr) {
  serves_many = true;
}

PreparedMap::PreparedMap(const Map& source, MemoryBudget& budget, Map* editable)
    : PreparedMap(nullptr, &source, &budget, editable) {}

PreparedMap::PreparedMap(std::unique_ptr<Map> owned, const Map* source, MemoryBudget* budget, Map* editable)
    : OwnedMap{MemoryBudget(), std::move(owned)},
      MapTables(own_map ? *own_map : *source, own_map ? own_memory : *budget),
      editable_(own_map ? own_map.get() : editable) {}

Task<bool> update_tables(const SearchSetup& setup, decltype(Algorithm::list_tables) list, Preparation& progress) {
  TableList tables;
  tables.reserve(8);
  list(setup, tables);
  for (Table* table : tables) {
    if (!table->is_current && !co_await setup.map.update(setup.context, *table, progress)) co_return false;
  }
  for (Table* table : tables) table->is_chosen |= setup.plan.is_preparing;
  co_return true;
}

// A listener has heard the first try, and could make no sense of another.
Attempts::Attempts(const Context& context, PreparedMap& map)
    : low_memory(!map.serves_many), map_(map), may_retry_(map.serves_many && context.listener == nullptr) {
  if (map.memory().available() == 0) map.drop_tables(true);
  if (map.memory().available() == 0) map.drop_tables();
  was_crowded_ = map.memory().used() > 0;
}

// First the same plan, without what earlier queries left; then a plan that needs less; and only then without the tables
// that prepare() chose.
bool Attempts::retry(uint64_t bytes_needed) {
  if (bytes_needed > map_.memory().limit()) {
    map_.drop_tables(true);
    return false;
  }
  map_.drop_tables(may_retry_);
  return may_retry_ && (std::exchange(was_crowded_, false) || !std::exchange(low_memory, true) || map_.drop_tables());
}

}  // namespace gridlight::path
