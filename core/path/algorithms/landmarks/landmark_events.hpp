// Passes a search's events on to a listener, and adds those about the landmarks.
#pragma once

#include "core/map/regions.hpp"
#include "core/path/model/geometry.hpp"
#include "core/path/model/query.hpp"

namespace gridlight::path {

class Landmarks;

class LandmarkEvents final : public EventListener {
 public:
  LandmarkEvents(EventListener& listener, const Landmarks& table, const Regions& regions)
      : listener_(listener), table_(table), regions_(regions) {}

  bool summarising() const override { return listener_.summarising(); }

  Cell goal = 0;  // Of the search under way.

 private:
  void on_event(const Event& event, std::span<const int32_t> payload) override;
  // Tells where those of the start's region are.
  void begin(Cell start);
  // Tells which of them gives the best bound from the cell that was just expanded.
  void follow(const Event& taken) const;

  EventListener& listener_;
  const Landmarks& table_;
  const Regions& regions_;
  std::array<uint8_t, kMostLandmarks> weights_{};  // Of the landmarks' own cells.
};

}  // namespace gridlight::path
