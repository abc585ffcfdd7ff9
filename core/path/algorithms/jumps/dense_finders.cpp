// Best-first search over jumps, compiled for each kind of jump.
#include "core/path/algorithms/jumps/goal_bounds.hpp"
#include "core/path/algorithms/jumps/table_jumps.hpp"
#include "core/search/sorted_queue.hpp"

namespace gridlight::path {
namespace {

class StraightJumps : public PlainProblem {
 public:
  explicit StraightJumps(const SearchSetup& setup)
      : PlainProblem(setup), table_(setup.map.table<JumpTable>().from.data()) {
    bucket_shift = kCostShift - 1;
  }

  [[gnu::always_inline]] void successors(Cell cell, Cell parent, auto visit) const {
    for_each_straight_jump(geometry, table_, cell, parent, goal_, visit);
  }

 private:
  const Jumps* table_;
};

class TableJumps : public PlainProblem {
 public:
  // Jumps spread their priorities far wider than steps do.
  explicit TableJumps(const SearchSetup& setup)
      : PlainProblem(setup), table_(setup.map.table<JumpTable>().from.data()), turns_(setup.plan.turns) {
    bucket_shift = kCostShift - 4;
  }

  [[gnu::always_inline]] void successors(Cell cell, Cell parent, auto visit) const {
    for_each_jump(geometry, table_, cell, parent, goal_, turns_, visit);
  }

 private:
  const Jumps* table_;
  Turns turns_;
};

class BoundedJumps : public PlainProblem {
 public:
  explicit BoundedJumps(const SearchSetup& setup)
      : PlainProblem(setup), table_(setup.map.table<JumpTable>().from.data()), bounds_(setup.map.table<GoalBounds>()) {}

  [[gnu::always_inline]] void successors(Cell cell, Cell /*parent*/, auto visit) const {
    for_each_bounded_jump(geometry, table_, bounds_, cell, goal_, visit, [](Cell) {});
  }

 private:
  const Jumps* table_;
  const GoalBounds& bounds_;
};

}  // namespace

std::unique_ptr<Finder> make_dense_jump_finder(const SearchSetup& setup) {
  using Queue = BucketQueue<Buckets::Sparse>;
  if (setup.plan.has(kNoDiagonals)) return make_dense_finder<StraightJumps, Queue>(setup);
  return make_dense_finder<TableJumps, Queue>(setup);
}

// Goal bounds leave only a handful of nodes on the frontier.
std::unique_ptr<Finder> make_dense_bounded_finder(const SearchSetup& setup) {
  return make_dense_finder<BoundedJumps, SortedQueue<Waiting<Cost>>>(setup);
}

}  // namespace gridlight::path
