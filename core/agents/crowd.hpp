// Units that move a step at a time, with no collision, while units, goals and the map change. Each step is one of PIBT.
#pragma once

#include <memory>

#include "core/agents/search/pibt.hpp"

namespace gridlight::agents {

class Crowd {
 public:
  // The map must outlive the crowd. The same calls give the same moves everywhere.
  static Expected<std::unique_ptr<Crowd>> open(const Map& map, uint64_t seed = 1,
                                               uint64_t memory_limit = 256 * MemoryBudget::kMegabyte);

  // The unit's id, which is never used again. A call that is refused changes nothing.
  Expected<int32_t> add(Point start, Point goal);
  Expected<void> set_goal(int32_t id, Point goal);
  Expected<void> remove(int32_t id);
  Expected<Point> position(int32_t id) const;
  size_t size() const { return units_.size(); }

  // Every unit moves or waits. Gives the number that are still on their way: a unit rests once it is on its goal, or
  // behind others that rest with the same goal, or while its goal cannot be reached.
  Expected<int32_t> step();

  // To be called after each change to a cell of the map.
  void cell_changed(Point cell);

 private:
  struct Unit {
    int32_t id;
    int32_t nearest = kFar;  // The least distance from its goal that it has had.
    int32_t stalled = 0;     // The steps since then.
  };

  // Units with the same goal share its distance field.
  struct Goal {
    Vertex cell;
    int32_t users;
    bool is_stale;  // The map has changed where the field is known.
  };

  Crowd(const Map& map, uint64_t seed, uint64_t memory_limit);

  Expected<size_t> slot_of(int32_t id) const;
  Refusal out_of_memory();
  Expected<int32_t> acquire(Point goal, Vertex from);
  void let_go(int32_t field);
  bool has_descent(const Pibt::Walker& walker);
  void refresh_fields();
  bool rests(const Unit& unit, const Pibt::Walker& walker);
  void rank_units();

  MemoryBudget memory_;
  Meter meter_;
  Graph graph_;
  Patrols no_guards_;
  Distances distances_;
  Pibt pibt_;
  Random random_;
  std::vector<Unit> units_;  // In order of id.
  std::vector<Pibt::Walker> walkers_;
  std::vector<uint16_t> seniority_;  // Those that have been on their way the longest come first.
  std::vector<uint16_t> order_;
  std::vector<Goal> goals_;
  int32_t next_id_ = 0;
  size_t next_refreshed_ = 0;
};

}  // namespace gridlight::agents
