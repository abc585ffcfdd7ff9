// A map as one kind of unit finds it: each type of terrain has become a cost or a wall. It is a prepared map in its own
// right, so every algorithm serves it, and it keeps its own tables while other kinds of unit are asked about.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

class TerrainMap final : public Table {
 public:
  TerrainMap(MapTables& owner, const std::vector<double>& costs);

  bool serves(const std::vector<double>& costs) const;
  bool cell_changed(const CellChange& change) override;
  bool edit_ended() override;
  void drop_tables(bool spares_chosen) override { prepared_.drop_tables(spares_chosen); }

  PreparedMap& prepared() { return prepared_; }

 private:
  // 0 where the unit cannot go.
  double cost_at(int32_t cell) const;
  Map derive() const;

  std::vector<double> costs_;
  Map cells_;
  PreparedMap prepared_;
};

}  // namespace gridlight::path
