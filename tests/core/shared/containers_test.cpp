#include <gtest/gtest.h>

#include <set>

#include "core/grid/bit_rows.hpp"
#include "core/grid/random.hpp"
#include "core/search/hashed_nodes.hpp"
#include "core/search/heap.hpp"

namespace gridlight {
namespace {

TEST(Buffer, IsRefusedPastItsBudgetAndKeepsWhatItHeld) {
  MemoryBudget memory(1000);
  {
    Buffer<int32_t> numbers(memory);
    while (numbers.push(static_cast<int32_t>(numbers.size()))) {
    }
    EXPECT_EQ(numbers.size(), 250U);
    EXPECT_EQ(numbers.back(), 249);
  }
  EXPECT_EQ(memory.used(), 0U);
  EXPECT_EQ(memory.peak(), 1000U);
}

TEST(Heap, AlwaysGivesTheLeastItem) {
  MemoryBudget memory;
  Heap<int> heap(memory);
  std::multiset<int> reference;
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    if (reference.empty() || random.chance(0.52)) {
      ASSERT_TRUE(heap.push(*reference.insert(random.below(100))));
    } else {
      ASSERT_EQ(heap.pop(), reference.extract(reference.begin()).value());
    }
  }
}

TEST(HashedNodes, NumbersStatesInTheOrderTheyAreMet) {
  MemoryBudget memory;
  HashedNodes<uint64_t, int> nodes(memory);
  for (const bool first_time : {true, false}) {
    for (uint32_t i = 0; i < 3000; ++i) {
      const Slot slot = nodes.find_or_add(uint64_t{i} << 20);
      ASSERT_EQ(slot.id, i);
      ASSERT_EQ(slot.fresh, first_time);
    }
  }
}

TEST(BitRows, HoldsEachCellAndIsClearAllRound) {
  MemoryBudget memory;
  Random random(2);
  for (const int width : {1, 15, 16, 63, 64, 65, 130}) {
    const Extent extent{width, 3};
    std::vector<uint8_t> bytes(extent.area());
    for (uint8_t& byte : bytes) byte = random.below(3);
    BitRows rows(memory);
    ASSERT_TRUE(rows.reset(extent));
    for (int y = 0; y < extent.height; ++y) pack_zero_bytes(&bytes[y * width], width, rows.row(y));
    for (int y = -1; y <= 3; ++y) {
      for (int x = -1; x <= width; ++x) {
        ASSERT_EQ(rows.test({x, y}), extent.contains({x, y}) && bytes[extent.index({x, y})] == 0);
      }
    }
  }
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAFU); }

}  // namespace
}  // namespace gridlight
