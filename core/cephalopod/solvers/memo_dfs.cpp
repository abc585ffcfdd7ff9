// Depth-first search that memoises the sum of each board at each depth. It starts from every board of a layer: for
// `memo-dfs` that is the first layer, and for `hybrid` a later one.
#include "core/cephalopod/solvers/memo_dfs.hpp"

#include <vector>

#include "core/cephalopod/solvers/layers.hpp"
#include "core/cephalopod/twins.hpp"

namespace gridlight::cephalopod {
namespace {

class Memo final : public Method {
 public:
  Memo(Count& count, const Query& query, int layer_moves)
      : count_(count),
        symmetry_(query.symmetry),
        layer_moves_(layer_moves),
        layers_(count, query, layer_moves),
        twin_sums_(count.memory) {
    known_.reserve(count.depth);
    for (int played = 0; played < count.depth; ++played) known_.emplace_back(count.memory, query.hash);
  }

  Step advance() override {
    constexpr int kStretch = 8192;
    if (!is_depth_first_) {
      if (const Step step = layers_.advance(); step != Step::Done) return step;
      is_depth_first_ = true;
      count_.sampler.begin_thinning();
      // The memo counts this depth's boards afresh.
      count_.states -= std::exchange(count_.boards[layer_moves_], 0);
    }
    for (int i = 0; i < kStretch; ++i) {
      if (height_ == 0 && roots_started_ == layers_.layer().size()) return Step::Done;
      if (!step()) return Step::OutOfMemory;
    }
    return Step::More;
  }

 private:
  // Without symmetry, only the first of `sums` is used, and every transform is 0.
  struct Frame {
    Eight sums;
    Twin twin;
    bool shown;
    int tried;
    Moves moves;
  };

  int played() const { return layer_moves_ + height_; }
  Frame& top() { return stack_[height_ - 1]; }

  bool step() {
    if (height_ == 0) return visit(layers_.layer()[roots_started_++].board, -1);
    if (top().tried == top().moves.count) return finish_frame();
    const Move move = top().moves.items[top().tried++];
    if (played() < count_.depth && !is_full(move.after)) return visit(move.after, move.cell);
    top().sums += symmetry_ ? table_.hashes(move.after) : Eight{{{hash_of(move.after)}}};
    report(kFinish, move.after, move.cell, 1);
    return true;
  }

  bool visit(Board board, int cell) {
    const Twin twin = symmetry_ ? canonical(table_.twins(board)) : Twin{board << 3};
    BoardTable& known = known_[played()];
    if (!known.make_room(1)) return false;
    if (const BoardTable::Slot& slot = known.find(twin.board()); slot.is_used()) {
      const Eight sums = symmetry_ ? twin_sums_[slot.value] : Eight{{{slot.value}}};
      ++count_.hits;
      report(kImprove, twin.board(), cell, sums[0]);
      add_to_parent(twin.transform(), sums);
      return true;
    }
    report(kReach, twin.board(), cell, 0);
    ++count_.expanded;
    ++count_.states;
    ++count_.boards[played()];
    const bool shown = count_.sampler.should_record();
    if (shown) count_.sampler.show(kTake, {twin.board(), played()}, 0, height_ + 1);
    new (&stack_[height_++]) Frame{{}, twin, shown, 0, moves_of(twin.board())};
    return true;
  }

  // visit() made room for this board, and only deeper tables have been filled since.
  bool finish_frame() {
    const Frame& frame = stack_[--height_];
    const Spot here{frame.twin.board(), played()};
    BoardTable& known = known_[played()];
    known.fill(known.find(here.board), here.board, symmetry_ ? twin_sums_.size() : frame.sums[0]);
    if (frame.shown) count_.sampler.move(kRemember, here, here, -1, frame.sums[0], height_);
    add_to_parent(frame.twin.transform(), frame.sums);
    return !symmetry_ || twin_sums_.push(frame.sums);
  }

  // `sums` are those of the board that was visited, after `transform`.
  void add_to_parent(Transform transform, const Eight& sums) {
    Eight own{};
    table_.after(inverse_of(transform)).add(sums, own);
    if (height_ > 0) {
      top().sums += own;
    } else {
      count_.sum += layers_.layer()[roots_started_ - 1].ways * own[0];
    }
  }

  void report(int32_t type, Board board, int cell, uint32_t number) {
    if (height_ == 0 || !top().shown) return;
    count_.sampler.move(type, {top().twin.board(), played() - 1}, {board, played()}, cell, number, height_);
  }

  Count& count_;
  const TwinTable& table_ = TwinTable::shared();
  bool symmetry_;
  int layer_moves_;
  Layers layers_;
  bool is_depth_first_ = false;
  size_t roots_started_ = 0;
  std::vector<BoardTable> known_;  // By moves played. With symmetry, a value is a place in `twin_sums_`.
  Buffer<Eight> twin_sums_;
  int height_ = 0;
  std::array<Frame, kTopLevel> stack_;
};

}  // namespace

std::unique_ptr<Method> layers_then_memo(Count& count, const Query& query, int layer_moves) {
  return std::make_unique<Memo>(count, query, layer_moves);
}

constinit const Algorithm kMemoDfs{
    .info = {.name = "memo-dfs",
             .help = "Searches depth-first, and caches the sum for each board and depth",
             .label = "Memoised DFS",
             .order = Order::Stack,
             .options = "hash symmetry",
             .steps = "memo",
             .solution = "sum"},
    .start = [](Count& count, const Query& query) { return layers_then_memo(count, query, 0); },
};

}  // namespace gridlight::cephalopod
