// What a listener hears of the landmarks.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

class LandmarkEvents {
 public:
  LandmarkEvents(EventListener& listener, const PreparedMap& map) : listener_(listener), map_(map) {}

  // Tells where those of the start's region are.
  void begin(Cell start, Cell goal);
  // Tells which of them gives the best bound from the cell that was just taken.
  void follow(const Event& taken) const;

 private:
  EventListener& listener_;
  const PreparedMap& map_;
  Cell goal_ = 0;
  std::array<uint8_t, kMostLandmarks> weights_{};  // Of the landmarks' own cells.
};

}  // namespace gridlight::path
