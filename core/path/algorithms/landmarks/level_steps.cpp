#include "core/path/algorithms/landmarks/level_steps.hpp"

#include "core/path/search/best_first_finder.hpp"
#include "core/path/tables/moves.hpp"
#include "core/search/level_queue.hpp"

namespace gridlight::path {
namespace {

class LevelSteps : public PlainProblem {
 public:
  explicit LevelSteps(const SearchSetup& setup)
      : PlainProblem(setup), moves_(Moves::of(setup.map, setup.plan).from.data()), costs_(setup.map.digit_costs()) {
    bucket_shift = kCostShift - 1;
  }

  [[gnu::always_inline]] void successors(Cell cell, Cell /*parent*/, auto visit) const {
    for (Directions ways = moves_[cell]; ways != 0;) {
      const Cell next = cell + geometry.offsets[take_first(ways)];
      visit(next, kStraight * (costs_ == nullptr ? 1 : costs_[next]));
    }
  }

 private:
  const uint8_t* moves_;
  const char* costs_;
};

}  // namespace

std::unique_ptr<Finder> make_level_finder(const SearchSetup& setup) {
  return make_dense_finder<LevelSteps, LevelQueue<1024>>(setup);
}

}  // namespace gridlight::path
