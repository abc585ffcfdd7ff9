#include "core/trace/recorder.hpp"

#include <algorithm>

namespace gridlight {
namespace {

constexpr int32_t kPayloadWordsPerEvent = 8;
constexpr int32_t kSamplesPerSummary = 8192;
constexpr int32_t kMaxLateLayers = 4096;
constexpr size_t kMaxLatePayload = 256;

// Each summary stands for this many times its samples. It doubles as the run goes on, which bounds their number.
int32_t stride_of(int32_t summary_count) { return 1 << std::min(summary_count / 32, 17); }

}  // namespace

void Recorder::on_event(const Event& event, std::span<const int32_t> payload) {
  summarising_ = summarising_ || event_count_ >= cap_ ||
                 payload_count_ + static_cast<int64_t>(payload.size()) > int64_t{cap_} * kPayloadWordsPerEvent;
  if (!summarising_) return keep(event, payload);
  const bool landmark = event.type == kFound || event.type == kLayer;
  if (!landmark || (late_layers_ >= kMaxLateLayers && event.type == kLayer)) return fold(event);
  ++late_layers_;
  flush();
  keep(event, payload.size() <= kMaxLatePayload ? payload : std::span<const int32_t>());
}

void Recorder::keep(Event event, std::span<const int32_t> payload) {
  if (!payload.empty()) {
    event.payload = static_cast<int32_t>(payload_count_);
    payload_.push_back(static_cast<int32_t>(payload.size()));
    payload_.insert(payload_.end(), payload.begin(), payload.end());
    payload_count_ += static_cast<int64_t>(payload.size()) + 1;
  }
  events_.push_back(event);
  ++event_count_;
}

void Recorder::fold(const Event& event) {
  const int32_t stride = stride_of(summary_count_);
  if ((summary_.detail & (stride - 1)) == 0 && event.cell >= 0) sampled_cells_.push_back(event.cell);
  summary_.cost = event.cost;
  summary_.waiting = event.waiting;
  if (++summary_.detail == kSamplesPerSummary * stride) flush();
}

void Recorder::flush() {
  if (summary_.detail == 0) return;
  std::ranges::make_heap(sampled_cells_);  // Heap sort: a fraction of the code of std::sort.
  std::ranges::sort_heap(sampled_cells_);
  std::vector<int32_t> heat;
  for (const int32_t cell : sampled_cells_) {
    if (heat.empty() || heat[heat.size() - 2] != cell) heat.insert(heat.end(), {cell, 0});
    heat.back() += stride_of(summary_count_);
  }
  keep(summary_, heat);
  ++summary_count_;
  summary_.detail = 0;
  sampled_cells_.clear();
}

void Recorder::start_batch() {
  events_.clear();
  payload_.clear();
}

}  // namespace gridlight
