// The costs from or to some cells on a plain map, by Dial's buckets. No step costs less than 1, so the cells whose
// costs have the same whole part cannot better one another, and are taken in any order. It needs no nodes: it works in
// the array that is its answer.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

class BucketFlood {
 public:
  // `costs` is all infinite. With `next`, the costs are those of going to the cells, and it is given each cell's step.
  BucketFlood(PreparedMap& map, Diagonal rule, double range, double* costs, int32_t* next);

  [[nodiscard]] bool add_start(Cell cell);
  // Exhausted at its end. Running means that the context's allowance is spent.
  Progress advance(Context& context);

  int64_t expanded = 0;

 private:
  static constexpr uint32_t kRing = 16;  // More than the dearest step.

  template <bool kTowards>
  bool spread(size_t end);

  const Geometry& geometry_;
  const uint8_t* moves_;
  const char* cell_costs_;
  double range_;
  double* costs_;
  int32_t* next_;
  std::vector<Buffer<Cell>> ring_;
  uint32_t level_ = 0;
  size_t taken_ = 0;  // From the level's bucket.
};

}  // namespace gridlight::path
