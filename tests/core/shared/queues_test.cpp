// Each special queue gives entries out as a heap does, for the priorities that it is made for.
#include <gtest/gtest.h>

#include "core/grid/random.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/level_queue.hpp"
#include "core/search/sorted_queue.hpp"

namespace gridlight {
namespace {

constexpr uint64_t kFirst = 100;

// `priority_after` is given the last priority that was taken. Ties go to the last in.
void expect_the_order_of_a_heap(auto& queue, auto priority_after) {
  MemoryBudget memory;
  Random random(3);
  Heap<Waiting<uint64_t>> heap(memory);
  uint64_t last = kFirst;
  for (uint32_t order = 0; order < 20000 || !heap.empty(); ++order) {
    if (order < 20000 && (heap.empty() || random.chance(0.52))) {
      const Waiting<uint64_t> item{priority_after(last, random), ~order, order};
      ASSERT_TRUE(heap.push(item) && queue.push(item));
    } else {
      last = heap.top().priority;
      ASSERT_EQ(queue.pop().id, heap.pop().id);
    }
  }
  EXPECT_TRUE(queue.empty());
}

uint64_t near_or_far(uint64_t last, Random& random) {
  return last - last % 16 + random.below(random.chance(0.1) ? 90000 : 60);
}

TEST(Queues, BucketsTakeAnyPriority) {
  MemoryBudget memory;
  BucketQueue<Buckets::Sparse> sparse(memory);
  BucketQueue<Buckets::Crowded> crowded(memory);
  for (const Ties hint : {Ties::NearestGoal, Ties::LastIn}) {
    ASSERT_TRUE(sparse.restart(2, kFirst, hint) && crowded.restart(2, kFirst, hint));
    expect_the_order_of_a_heap(sparse, near_or_far);
    expect_the_order_of_a_heap(crowded, near_or_far);
  }
}

TEST(Queues, ASortedOneTakesAnyPriority) {
  MemoryBudget memory;
  SortedQueue<Waiting<uint64_t>> queue(memory);
  expect_the_order_of_a_heap(queue, near_or_far);
}

TEST(Queues, LevelsTakeThoseWithinTheRing) {
  MemoryBudget memory;
  constexpr uint32_t kRing = 1024;
  LevelQueue<kRing> queue(memory);
  ASSERT_TRUE(queue.restart(0, kFirst));
  expect_the_order_of_a_heap(
      queue, [](uint64_t last, Random& random) { return last + random.below(random.chance(0.1) ? kRing : 3); });
}

}  // namespace
}  // namespace gridlight
