// Packs events into flat arrays, to be handed over in batches.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/trace/listener.hpp"

namespace gridlight {

// A trace is bounded. Once it has `cap` events, or eight payload words for each of them, ordinary events are folded
// into summaries: how many there were, and the heat of each cell. Layers and the end of the search are still kept.
class Recorder final : public EventListener {
 public:
  static constexpr int32_t kDefaultCap = 2'000'000;

  explicit Recorder(int32_t cap = kDefaultCap) : cap_(cap) {}

  // Writes the summary that is still open, if any.
  void flush();
  bool summarising() const override { return summarising_; }

  // The current batch. Payload offsets count from the start of the whole trace.
  std::span<const Event> events() const { return events_; }
  std::span<const int32_t> payload() const { return payload_; }
  void start_batch();

 private:
  void on_event(const Event& event, std::span<const int32_t> payload) override;
  void keep(Event event, std::span<const int32_t> payload);
  void fold(const Event& event);

  int32_t cap_;
  std::vector<Event> events_;
  std::vector<int32_t> payload_;
  int64_t event_count_ = 0;
  int64_t payload_count_ = 0;

  bool summarising_ = false;
  int32_t summary_count_ = 0;
  int32_t late_layers_ = 0;
  Event summary_{.type = kSummary};
  std::vector<int32_t> sampled_cells_;
};

}  // namespace gridlight
