// The nodes and queues that the tuned searches keep from one query to the next.
#pragma once

#include <memory>

#include "core/path/geometry.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/dense_nodes.hpp"
#include "core/search/level_queue.hpp"
#include "core/search/sorted_queue.hpp"

namespace gridlight::path {

struct SearchSpace {
  explicit SearchSpace(MemoryBudget& memory) : nodes(memory) {}

  DenseNodes<Cost> nodes;
  // Made on first use. Steps give many equal priorities, and jumps few; goal bounds leave only a handful waiting.
  std::unique_ptr<BucketQueue<Buckets::Crowded>> step_queue;
  std::unique_ptr<BucketQueue<Buckets::Sparse>> jump_queue;
  std::unique_ptr<SortedQueue<Waiting<Cost>>> bounded_queue;
  std::unique_ptr<LevelQueue> level_queue;  // For straight steps under landmarks, whose priorities are whole.
};

}  // namespace gridlight::path
