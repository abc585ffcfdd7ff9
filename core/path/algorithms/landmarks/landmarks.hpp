// Landmarks (Goldberg and Harrelson's ALT): the distance from each of a few far cells to every cell. No path between
// two cells can be shorter than the difference of their distances from a landmark.
//
// A step costs what the cell entered does, so a path back costs more or less than the path there. The table holds the
// sum of both, which serves either direction; the weights of the two ends correct for that. It takes one-way steps and
// portals to go both ways, and turning back to be free, which weakens a bound but leaves it true.
#pragma once

#include "core/path/algorithms/landmarks/landmark_events.hpp"
#include "core/path/search/algorithm.hpp"
#include "core/path/tables/changed_areas.hpp"
#include "core/path/tables/cost_bands.hpp"

namespace gridlight::path {

class Landmarks final : public Table {
 public:
  Landmarks(MapTables& owner, const Plan& plan);

  bool serves(const Plan& plan) const;
  // Each region gets landmarks of its own.
  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;
  bool edit_ended() override;

  // Whether the automatic choice is to use them. `by_default` says that prepare() builds them unasked.
  static bool are_chosen(const MapTables& map, const Plan& plan, bool by_default);
  // For an algorithm's own list, and then its finder: the same setup with their bound, and a listener who hears of
  // them.
  static void list_tables(const SearchSetup& setup, TableList& tables);
  static SearchSetup added_to(const SearchSetup& setup);

  // `lanes` for each axis of each cell. Those beyond 65535 are cut to that, which weakens a bound but leaves it true.
  Buffer<uint16_t> distances;
  // By cell: its least cost since the table was built, times `scale`, rounded down and at most 255.
  Buffer<uint8_t> weights;
  double scale = 1;
  int axes;  // 1; or with a turn cost and room for them, the pairs of opposite headings.
  int count;
  int lanes;  // 8 or 16.

 private:
  static Landmarks& of(const SearchSetup& setup);
  static bool is_chosen_for(const MapTables& map, const Plan& plan);

  double scale_within(double most, const CostBands* bands) const;

  std::vector<Portal> portals_;
  Plan plan_;
  ChangedAreas changed_;  // By the edit under way.
  bool is_repaired_ = false;
  std::optional<LandmarkEvents> events_;
};

}  // namespace gridlight::path
