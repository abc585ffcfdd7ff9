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

}  // namespace

bool Gatherer::gather(std::span<Outbox* const> arriving, size_t arrivals, Buffer<uint8_t>& storage) {
  const size_t slots = std::bit_ceil(arrivals + arrivals / 2 + 2);
  if (!refit(slots_, slots) || !slots_.assign_zeros(slots) || !refit(records_, arrivals + 2)) return false;
  Record* end = &records_[1];
  for_each_batch(arriving, [&](std::span<Arrival> batch, Lags lags) { end = look_up(batch, lags, end); });
  records_.truncate(end - records_.data());

  if (!refit(later_, records_.size())) return false;
  const size_t bytes = (chain_shapes() + 1) * sizeof(Eight);
  if (!refit(entries_, records_.size() - 1) || !refit(storage, bytes) || !storage.assign_zeros(bytes)) return false;
  auto* const ways =
      reinterpret_cast<Eight*>(storage.data() + -std::bit_cast<uintptr_t>(storage.data()) % sizeof(Eight));
  place(ways);
  for_each_batch(arriving, [&](std::span<Arrival> batch, Lags lags) { add_ways(batch, lags, ways); });
  return true;
}

// Gives each board a record, and all its lags. A board is written in the next record before it is known to be new, so
// that the only branch is for a collision.
[[gnu::noinline]] Gatherer::Record* Gatherer::look_up(std::span<Arrival> batch, Lags lags, Record* end) {
  const uint32_t mask = slots_.size() - 1;
  const int shift = std::countl_zero(mask);
  Slot* const slots = slots_.data();
#pragma GCC unroll 2
  for (Arrival& arrival : batch) {
    const Twin target{static_cast<uint32_t>(arrival.target)};
    *end = {target.board(), 0};
    uint32_t at = target.board() * kGoldenMultiplier >> shift;
    Record* record = slots[at].record != nullptr ? slots[at].record : end;
#pragma GCC unroll 1
    while (record->board != target.board()) [[unlikely]] {
      at = (at + 1) & mask;
      record = slots[at].record != nullptr ? slots[at].record : end;
    }
    slots[at].record = record;
    end = std::max(end, record + 1);
    record->data |= lags;
    arrival.target = std::bit_cast<uintptr_t>(record) | target.transform();
  }
  return end;
}

// Links the boards of each shape, and returns how many Eights the level needs. A counting sort would be slower: there
// are few shapes, so each count would wait for the one before.
[[gnu::noinline]] uint32_t Gatherer::chain_shapes() {
  first_of_shape_.fill(0);
  const Record* const record = records_.data();
  uint32_t* const later = later_.data();
  uint32_t eights = 0;
  for (uint32_t number = records_.size() - 1; number > 0; --number) {
    const auto [board, lags] = record[number];
    const uint32_t lag_part = lags * kGoldenMultiplier >> (32 - kShapeBits) & ~7U;
    const uint32_t shape = lag_part | (std::popcount(empty_cells(board)) + 1) / 2;
    later[number] = std::exchange(first_of_shape_[shape], number);
    eights += span_of(lags);
  }
  return eights;
}

[[gnu::noinline]] void Gatherer::place(const Eight* ways) {
  Record* const record = records_.data();
  const uint32_t* const later = later_.data();
  Entry* entry = entries_.data();
  uint32_t first = 0;
  for (const uint32_t first_number : first_of_shape_) {
    for (uint32_t number = first_number; number != 0; number = later[number]) {
      const auto [board, lags] = record[number];
      *entry++ = {board, lags, ways + first};
      record[number].data = first - std::countr_zero(lags);
      first += span_of(lags);
    }
  }
}

[[gnu::noinline]] void Gatherer::add_ways(std::span<const Arrival> batch, Lags lags, Eight* ways) {
  const TwinTable& table = TwinTable::shared();
  const int span = span_of(lags);
  ways += std::countr_zero(lags);
  const auto add = [&](auto count) {
#pragma GCC unroll 2
    for (const Arrival arrival : batch) {
      const Reindexing reindex = table.after(arrival.target & 7);
      Eight* const to = ways + static_cast<int32_t>(std::bit_cast<const Record*>(arrival.target & ~uintptr_t{7})->data);
      for (int lag = 0; lag < count; ++lag) reindex.add(arrival.ways[lag], to[lag]);
    }
  };
  // Few boards are met at more than three depths.
  switch (span) {
    case 1: return add(std::integral_constant<int, 1>());
    case 2: return add(std::integral_constant<int, 2>());
    case 3: return add(std::integral_constant<int, 3>());
    default: return add(span);
  }
}

}  // namespace gridlight::cephalopod
