#include "core/cephalopod/trace_sampler.hpp"

#include <algorithm>

namespace gridlight::cephalopod {
namespace {

constexpr size_t kShownPerLayer = 48;
constexpr uint32_t kShownBeforeThinning = 400;
constexpr uint32_t kShownPerStride = 64;

}  // namespace

void TraceSampler::begin_layer(int layer, size_t size) {
  if (!listening() || size == 0) return;
  stride_ = (size + kShownPerLayer - 1) / kShownPerLayer;
  passed_ = 0;
  listener_->record({.type = kLayer, .waiting = static_cast<int32_t>(size), .detail = layer});
}

void TraceSampler::begin_thinning() {
  stride_ = 1;
  passed_ = 0;
  until_thinner_ = kShownBeforeThinning;
}

void TraceSampler::show(int32_t type, Spot spot, uint32_t number, size_t frontier_size) {
  if (!listening()) return;
  std::array<int32_t, kTopLevel + 2> payload{static_cast<int32_t>(number & kAnswerMask)};
  std::ranges::copy(*boards_, payload.begin() + 1);
  size_t words = payload.size();
  while (words > 1 && payload[words - 1] == 0) --words;
  listener_->record({.type = type,
                     .node = static_cast<int32_t>(spot.board),
                     .estimate = static_cast<float>(std::max(passed_, 1U) - 1),
                     .waiting = static_cast<int32_t>(frontier_size),
                     .detail = spot.layer},
                    {payload.data(), words});
  passed_ = 0;
  if (until_thinner_ == 0) return;
  if (--until_thinner_ == 0) {
    stride_ *= 2;
    until_thinner_ = kShownPerStride;
  }
}

void TraceSampler::move(int32_t type, Spot from, Spot to, int cell, uint32_t number, size_t frontier_size) {
  const auto payload = static_cast<int32_t>(number & kAnswerMask);
  listener_->record({.type = type,
                     .node = static_cast<int32_t>(to.board),
                     .parent = static_cast<int32_t>(from.board),
                     .cell = cell,
                     .cost = static_cast<float>(from.layer),
                     .waiting = static_cast<int32_t>(frontier_size),
                     .detail = to.layer},
                    {&payload, 1});
}

}  // namespace gridlight::cephalopod
