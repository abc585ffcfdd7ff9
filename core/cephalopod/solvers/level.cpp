#include "core/cephalopod/solvers/level.hpp"

#include "core/cephalopod/solvers/board_table.hpp"

namespace gridlight::cephalopod {
namespace {

// Its old items are not needed, so growing copies nothing.
template <class T>
[[nodiscard]] bool refit(Buffer<T>& buffer, size_t size) {
  if (size > buffer.capacity()) buffer.release();
  return buffer.resize(size);
}

template <class Visitor>
void for_each_batch(std::span<Outbox* const> outboxes, Visitor visit) {
  for (Outbox* outbox : outboxes) {
    Arrival* const arrivals = outbox->arrivals.data();
    uint32_t begin = 0;
    for (const auto [lags, end] : outbox->batches) visit({arrivals + std::exchange(begin, end), arrivals + end}, lags);
  }
}

uint64_t room_for(Lags lags) { return uint64_t{static_cast<uint32_t>(span_of(lags))} << 32 | 1; }

}  // namespace

bool Gatherer::gather(std::span<Outbox* const> arriving, size_t arrivals, Buffer<uint8_t>& storage) {
  const size_t slots = std::bit_ceil(arrivals + arrivals / 2 + 2);
  if (!refit(slots_, slots) || !slots_.assign_zeros(slots) || !refit(met_, arrivals + 1)) return false;
  uint32_t* met = met_.data();
  for_each_batch(arriving, [&](std::span<Arrival> batch, Lags lags) { met = look_up(batch, lags, met); });
  met_.truncate(met - met_.data());

  const size_t bytes = (count_shapes() + 1) * sizeof(Eight);
  if (!refit(entries_, met_.size()) || !refit(storage, bytes) || !storage.assign_zeros(bytes)) return false;
  auto* const ways =
      reinterpret_cast<Eight*>(storage.data() + -std::bit_cast<uintptr_t>(storage.data()) % sizeof(Eight));
  place(ways);
  for_each_batch(arriving, [&](std::span<Arrival> batch, Lags lags) { add_ways(batch, lags, ways); });
  return true;
}

// Gives each board a slot, with all its lags. The only branch is for a collision.
[[gnu::noinline]] uint32_t* Gatherer::look_up(std::span<Arrival> batch, Lags lags, uint32_t* met) {
  const uint32_t mask = slots_.size() - 1;
  const int shift = std::countl_zero(mask);
  Slot* const slots = slots_.data();
  for (Arrival& arrival : batch) {
    const uint32_t target = arrival.target;
    const uint32_t key = target | 7;
    uint32_t at = key * kGoldenMultiplier >> shift;
    while (uint64_t{slots[at].key} * (slots[at].key ^ key) != 0) [[unlikely]] {
      at = (at + 1) & mask;
    }
    const Slot slot = slots[at];
    slots[at] = {key, slot.data | lags};
    *met = at;
    met += ~slot.key & 1;
    arrival.target = at << 3 | (target & 7);
  }
  return met;
}

// The first half of a counting sort. Returns how many Eights the level needs.
[[gnu::noinline]] uint32_t Gatherer::count_shapes() {
  shapes_.fill(0);
  const Slot* const slots = slots_.data();
  for (uint32_t& at : met_) {
    const Slot slot = slots[at];
    const uint32_t lag_part = slot.data * kGoldenMultiplier >> (32 - kShapeBits) & ~1U;
    const uint32_t shape = lag_part | uint32_t{is_full(slot.key >> 3)};
    shapes_[shape] += room_for(slot.data);
    at |= shape << (32 - kShapeBits);
  }
  uint64_t before = 0;
  for (uint64_t& size : shapes_) before += std::exchange(size, before);
  return before >> 32;
}

[[gnu::noinline]] void Gatherer::place(const Eight* ways) {
  Slot* const slots = slots_.data();
  Entry* const entries = entries_.data();
  for (const uint32_t marked : met_) {
    Slot& slot = slots[marked << kShapeBits >> kShapeBits];
    const Lags lags = slot.data;
    uint64_t& next = shapes_[marked >> (32 - kShapeBits)];
    const uint64_t place = std::exchange(next, next + room_for(lags));
    const auto first = static_cast<uint32_t>(place >> 32);
    entries[static_cast<uint32_t>(place)] = {slot.key >> 3, lags, ways + first};
    slot.data = first - std::countr_zero(lags);
  }
}

[[gnu::noinline]] void Gatherer::add_ways(std::span<const Arrival> batch, Lags lags, Eight* ways) {
  const TwinTable& table = TwinTable::shared();
  const Slot* const slots = slots_.data();
  const int span = span_of(lags);
  ways += std::countr_zero(lags);
  const auto add = [&](auto count) {
    for (const Arrival arrival : batch) {
      const Reindexing reindex = table.after(arrival.target & 7);
      Eight* const to = ways + static_cast<int32_t>(slots[arrival.target >> 3].data);
#pragma clang loop unroll_count(1)
      for (int lag = 0; lag < count; ++lag) reindex.add(arrival.ways[lag], to[lag]);
    }
  };
  // Most boards are met at one depth.
  if (span == 1) {
    add(std::integral_constant<int, 1>());
  } else {
    if (span < 1) std::unreachable();
    add(span);
  }
}

}  // namespace gridlight::cephalopod
