// A map as the algorithms see it: its cells, and whatever is kept for it, found by type.
#pragma once

#include <memory>

#include "core/map/solvers/cell_rows.hpp"
#include "core/path/tables/table.hpp"

namespace gridlight::path {

struct Algorithm;

class MapTables {
 public:
  // Both must outlive it.
  MapTables(const Map& source, MemoryBudget& budget);
  MapTables(const MapTables&) = delete;
  MapTables& operator=(const MapTables&) = delete;

  // The table of this type that serves the key. If there is none it is made, but not yet built.
  template <std::derived_from<Table> T, class... Key>
  T& table(const Key&... key) {
    T* const found = find_table<T>(key...);
    return found != nullptr ? *found : static_cast<T&>(add(&kTag<T>, new T(*this, key...)));
  }

  // The same, but null if there is none.
  template <std::derived_from<Table> T, class... Key>
  T* find_table(const Key&... key) const {
    static_assert(sizeof...(Key) <= 1);
    if constexpr (sizeof...(Key) == 0) {
      return static_cast<T*>(find_entry(&kTag<T>, nullptr, nullptr));
    } else {
      const auto serves = [](const Table& table, const void* asked) {
        return static_cast<const T&>(table).serves(*static_cast<const Key*>(asked)...);
      };
      return static_cast<T*>(find_entry(&kTag<T>, serves, &key...));
    }
  }

  // Brings a table up to date. False if the memory budget does not allow it.
  Task<bool> update(Context& context, Table& table, Preparation& progress);
  // The same, without a pause.
  bool update_now(Table& table);
  // Gives back the memory of what was prepared, apart from the chosen tables if those are spared. False if there was
  // none.
  bool drop_tables(bool spares_chosen = false);

  MemoryBudget& memory() const { return memory_; }
  // Whether so much would take at most half of the memory that is left; the rest is for the search itself.
  bool has_room(uint64_t bytes_a_cell) const { return bytes_a_cell * map.extent.area() <= memory_.available() / 2; }
  // The same of the whole limit. It does not depend on earlier queries, so the choice of an algorithm may rest on it.
  bool fits_limit(uint64_t bytes_a_cell) const { return bytes_a_cell * map.extent.area() <= memory_.limit() / 2; }

  // Those of the map's cells, as they now are.
  uint32_t features() const;
  // As Map::costs, or null if every floor cell costs 1.
  const char* digit_costs() const { return counts_.costly == 0 ? nullptr : map.costs.data(); }

  MapTables* base = this;  // The map that this one is derived from, whose nodes and queues it shares.
  const Map& map;
  const Geometry geometry;
  uint64_t bytes_needed = 0;  // Set by a table that knows at once that it cannot fit: the limit that would do.
  std::vector<const Algorithm*> prepared_algorithms;  // Those that prepare() has been asked for by name.

 protected:
  // Before a cell changes, with a sign of -1; and after, with 1.
  void count_cell(Point at, int sign);
  // With null, that the edit has ended.
  void tell_tables(const CellChange* change);

 private:
  template <class T>
  static inline char kTag = 0;  // Its address names the type.

  struct Entry {
    const void* type;
    std::unique_ptr<Table> table;
    uint64_t last_used;
  };

  Table* find_entry(const void* type, bool (*serves)(const Table&, const void* key), const void* key) const;
  Table& add(const void* type, Table* table);
  void remove(Entry& entry);

  MemoryBudget& memory_;
  CellCounts counts_;
  mutable std::vector<Entry> entries_;
  mutable uint64_t uses_ = 0;
};

// State that lasts from query to query, and that no edit affects: a store of nodes, or a queue.
template <class T>
class Kept final : public Table {
 public:
  explicit Kept(MapTables& owner) : Table(owner), value(owner.memory()) { is_built = is_current = true; }

  bool cell_changed(const CellChange& /*change*/) override { return true; }

  T value;
};

}  // namespace gridlight::path
