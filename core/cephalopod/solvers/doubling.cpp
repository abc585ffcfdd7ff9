// Repeated squaring: a leap of 2^k moves is two leaps of 2^(k-1), and the depth is a leap for each
// of its binary digits. It is slow because a leap's list of boards is as long as a layer, and each board has its own.
#include <vector>

#include "core/cephalopod/solvers/board_table.hpp"

namespace gridlight::cephalopod {
namespace {

// Where one board leads in 2^k moves.
struct Leap {
  uint32_t first = 0;  // The games still going, as a range of the list of landings.
  uint32_t size = 0;
  uint32_t finished = 0;  // The sum of those that filled the board.
};

class Doubling final : public Method {
 public:
  explicit Doubling(Count& count)
      : count_(count),
        leap_sampler_(count.sampler),
        leaps_(count.memory),
        landings_(count.memory),
        tally_(count.memory),
        merged_(count.memory) {
    const int powers = std::bit_width(static_cast<uint32_t>(count.depth));
    known_.reserve(powers);
    for (int power = 0; power < powers; ++power) known_.emplace_back(count.memory);
    leap_sampler_.begin_thinning();
  }

  Step advance() override {
    constexpr int kStretch = 4096;
    if (landings_.empty() && !begin()) return Step::OutOfMemory;
    for (work_ = 0; work_ < kStretch; ++work_) {
      if (height_ == 0) return Step::Done;
      if (!step()) return Step::OutOfMemory;
    }
    return Step::More;
  }

 private:
  // Makes every board of `from` leap by 2^power moves. The frame at the bottom does so for the game itself, and each
  // of the others to work out one leap of twice that length.
  struct Frame {
    Board board = 0;
    int power = 0;
    bool begun = false;
    Leap from;
    uint32_t prepared = 0;  // The boards of `from` whose own leap is known,
    uint32_t added = 0;     // those whose leap is in the tally,
    uint32_t landed = 0;    // and how much of the next one's is.
  };

  bool begin() {
    if (!landings_.push({count_.start, 1})) return false;
    continue_game({0, 1, 0});
    return true;
  }

  // Takes the game's next leap, the longest that fits, or ends it.
  void continue_game(Leap layer) {
    count_.boards[played_] = static_cast<int32_t>(layer.size);
    count_.sum = layer.finished;
    const auto left = static_cast<uint32_t>(count_.depth - played_);
    if (left == 0 || layer.size == 0) {
      for (const Reached& end : landings_of(layer)) count_.sum += end.ways * hash_of(end.board);
      return;
    }
    count_.sampler.begin_layer(played_, layer.size);
    stack_[height_++] = {.power = static_cast<int>(std::bit_width(left / 2)), .begun = true, .from = layer};
  }

  std::span<const Reached> landings_of(Leap leap) const { return {landings_.data() + leap.first, leap.size}; }
  Leap leap_of(Board board, int power) { return leaps_[known_[power].find(board).value]; }

  bool step() {
    Frame& frame = stack_[height_ - 1];
    if (frame.begun && frame.prepared == frame.from.size)
      return frame.added < frame.from.size ? add(frame) : finish_frame();
    const Board board = frame.begun ? landings_[frame.from.first + frame.prepared].board : frame.board;
    if (!known_[frame.power].make_room(1)) return false;
    if (known_[frame.power].find(board).is_used()) {
      ++count_.hits;
      if (std::exchange(frame.begun, true)) {
        ++frame.prepared;
      } else {
        frame.from = leap_of(board, frame.power);
      }
      return true;
    }
    --count_.hits;  // The same look-up comes again, once the leap is known.
    if (frame.power == 0) return learn_single_move(board);
    stack_[height_++] = {.board = board, .power = frame.power - 1};
    return true;
  }

  bool learn_single_move(Board board) {
    if (!landings_.make_room(kMaxMoves)) return false;
    Leap leap{static_cast<uint32_t>(landings_.size())};
    for (const Move& move : moves_of(board)) {
      if (is_full(move.after)) {
        leap.finished += hash_of(move.after);
      } else {
        landings_.push_in_room({move.after, 1});
        ++leap.size;
      }
    }
    return remember(board, 0, leap);
  }

  // Only the top frame adds, and only once all that it needs is known, so one tally serves them all.
  bool add(Frame& frame) {
    constexpr uint32_t kMostAtOnce = 4096;
    const Reached from = landings_[frame.from.first + frame.added];
    const Leap leap = leap_of(from.board, frame.power);
    const auto part = landings_of(leap).subspan(frame.landed, std::min(leap.size - frame.landed, kMostAtOnce));
    if (!tally_.make_room(part.size())) return false;
    const Spot here{from.board, played_};
    const size_t frontier_size = frame.from.size - frame.added - 1;
    const bool shown = height_ == 1 && frame.landed == 0 && count_.sampler.should_record();
    if (shown) count_.sampler.show(kTake, here, from.ways, frontier_size + tally_.size());
    for (const Reached& to : part) {
      constexpr int kMostShown = 64;
      const bool fresh = tally_.add(to.board, from.ways * to.ways);
      if (shown && &to - part.data() < kMostShown) {
        count_.sampler.move(fresh ? kReach : kImprove, here, {to.board, played_ + (1 << frame.power)}, -1,
                            from.ways * to.ways, frontier_size + tally_.size());
      }
    }
    work_ += static_cast<int>(part.size());
    frame.landed += part.size();
    if (frame.landed == leap.size) {
      frame.from.finished += from.ways * leap.finished;
      frame.landed = 0;
      ++frame.added;
    }
    return true;
  }

  bool finish_frame() {
    const Frame frame = stack_[--height_];
    tally_.move_into(merged_);
    if (!landings_.make_room(merged_.size())) return false;
    const Leap leap{static_cast<uint32_t>(landings_.size()), static_cast<uint32_t>(merged_.size()),
                    frame.from.finished};
    for (const Reached& each : merged_) landings_.push_in_room(each);
    if (height_ > 0) return remember(frame.board, frame.power + 1, leap);
    played_ += 1 << frame.power;
    continue_game(leap);
    return true;
  }

  // step() made room for this board, and only shorter leaps have been learned since.
  bool remember(Board board, int power, Leap leap) {
    known_[power].fill(known_[power].find(board), board, leaps_.size());
    ++count_.expanded;
    count_.states += leap.size;
    if (leap_sampler_.should_record()) leap_sampler_.show(kLeap, {board, 1 << power}, leap.size, height_);
    return leaps_.push(leap);
  }

  Count& count_;
  TraceSampler leap_sampler_;
  std::vector<BoardTable> known_;  // By power; a value is a place in `leaps_`.
  Buffer<Leap> leaps_;
  Buffer<Reached> landings_;
  Tally tally_;
  Buffer<Reached> merged_;
  int played_ = 0;
  int work_ = 0;
  int height_ = 0;
  std::array<Frame, std::bit_width(uint32_t{kTopLevel})> stack_;
};

}  // namespace

constinit const Algorithm kDoubling{
    .info = {.name = "doubling",
             .help = "Combines the results of 1, 2, 4, 8... moves; much slower",
             .label = "Repeated squaring",
             .steps = "leaps",
             .solution = "sum"},
    .start = [](Count& count, const Query& /*query*/) -> std::unique_ptr<Method> {
      return std::make_unique<Doubling>(count);
    },
};

}  // namespace gridlight::cephalopod
