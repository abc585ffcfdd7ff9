#include "core/slide/solvers/blocker_table.hpp"

#include "core/slide/solvers/bound.hpp"

namespace gridlight::slide {
namespace {

constexpr uint8_t kCap = BlockerTable::kCap;
constexpr int kVector = sizeof(U8x16);
constexpr int kStrip = 16 * kVector;
// Filling this many entries takes about as long as finding one state.
constexpr int kEntriesPerState = 64;

int padded(int area) { return (area + kVector - 1) / kVector * kVector; }

// Fills a table in steps, each of which is short, and is for one cell or one strip of entries.
class Filler {
 public:
  Filler(Workspace& workspace, const BlockerTable& table)
      : board_(workspace.board),
        alone_(table.alone),
        area_(workspace.board.extent.area()),
        mates_(table.monsters == 1 ? area_ : 1),
        width_(padded(area_)),
        slab_(mates_ * width_ + 64),  // Not a power of two, so that slabs do not fight over cache lines.
        team_(workspace.memory),
        approach_(workspace.memory),
        moves_(workspace.memory) {}

  [[nodiscard]] bool allocate() {
    return team_.resize(area_ * mates_) && approach_.resize(area_ * width_) && moves_.resize(area_ * slab_);
  }

  int strips() const { return (width_ + kStrip - 1) / kStrip; }
  int mates() const { return mates_; }

  [[gnu::noinline]] void begin(int cell) {
    const uint8_t at_most = mates_ > 1 ? alone_[cell] : board_.tiles[cell] == Tile::Goal ? 0 : kCap;
    std::memset(&team_[cell * mates_], at_most, mates_);
    std::vector<uint32_t> moves(width_, kNever);
    std::vector<Cell> queue(1, cell);
    moves[cell] = 0;
    spread_free_moves(board_, queue, moves.data());
    for (int from = 0; from < width_; ++from) approach_[cell * width_ + from] = std::min<uint32_t>(moves[from], kCap);
  }

  // One layer of a search backwards through the team's own game.
  [[gnu::noinline]] bool search_team(int fox, int depth) {
    bool any = false;
    for (int mate = 0; mate < mates_; ++mate) {
      if (team_[fox * mates_ + mate] != depth) continue;
      any = true;
      for (int slide = 0; slide < slides(); ++slide) {
        auto [cell, other, side, step, at, stride] = slide_of(fox, mate, slide);
        if (board_.can_leave(cell, side) && cell + step != other) continue;
        for (; board_.can_enter(cell, side) && cell - step != other; cell -= step) {
          at -= stride;
          team_[at] = std::min<int>(team_[at], depth + 1);
        }
      }
    }
    return any;
  }

  // Where the very next slide is the last to be blocked. A stop that the team can do without is left out. So is one
  // after which the teammate is no help: the blocker is then the teammate of another entry.
  [[gnu::noinline]] void seed(int fox) {
    std::memset(entries(fox, 0), kCap, slab_);
    for (int mate = 0; mate < mates_; ++mate) {
      const int unaided = team_[fox * mates_ + mate];
      for (int slide = 0; slide < slides(); ++slide) {
        auto [cell, other, side, step, at, stride] = slide_of(fox, mate, slide);
        for (; board_.can_leave(cell, side) && cell + step != other; cell += step, at += stride) {
          if (team_[at] + 1 >= unaided || (mates_ > 1 && team_[at] >= alone_[slide < kSides ? cell : fox])) continue;
          lower(entries(fox, mate), &approach_[(cell + step) * width_], team_[at] + 1);
        }
      }
    }
  }

  // Lets the fox, or its teammate, make a free slide beforehand, while the other stays in `fixed`. True if that helped.
  [[gnu::noinline]] bool slide_freely(bool fox, int fixed, int strip) {
    uint8_t* first = (fox ? entries(0, fixed) : entries(fixed, 0)) + strip * kStrip;
    const int stride = fox ? slab_ : width_;
    const int vectors = std::min(width_ - strip * kStrip, kStrip) / kVector;
    U8x16 changes{};
#pragma GCC unroll 1
    for (int side = 0; side < kSides; ++side) {
      for (int stop = 0; stop < area_; ++stop) {
        if (board_.can_leave(stop, side) || !board_.can_enter(stop, side)) continue;
        // Walking back from the wall, `ahead` is the least entry among the cells passed.
        std::array<U8x16, kStrip / kVector> ahead;
        std::memcpy(ahead.data(), first + stop * stride, vectors * kVector);
        for (int cell = stop; board_.can_enter(cell, side);) {
          cell -= board_.step(side);
          uint8_t* at = first + cell * stride;
          for (int i = 0; i < vectors; ++i, at += kVector) {
            const auto old = load_vector<U8x16>(at);
            const U8x16 now = lesser<U8x16>(old, ahead[i] + 1);
            store_vector(at, now);
            changes |= old ^ now;
            ahead[i] = lesser(ahead[i], old);
          }
        }
      }
    }
    return any_bit(changes);
  }

  [[gnu::noinline]] void finish(int fox) {
    const std::vector<uint8_t> zeros(width_);
    for (int mate = 0; mate < mates_; ++mate) lower(entries(fox, mate), zeros.data(), team_[fox * mates_ + mate]);
    for (int mate = 1; mate < mates_; ++mate) {
      uint8_t* along = entries(fox, mate);
      uint8_t* down = entries(fox, 0) + mate;
      const int width = width_;
      for (int blocker = 0; blocker < mate; ++blocker, down += width)
        along[blocker] = *down = std::min(along[blocker], *down);
    }
  }

  void hand_over(BlockerTable& table) {
    table.moves.swap(moves_);
    if (mates_ == 1) table.alone.swap(team_);
    table.slab = slab_;
    table.row = mates_ == 1 ? 0 : width_;
    ++table.monsters;
  }

 private:
  // One of the team heading for one side. `at` is its place in team_, and moves by `stride` with each step.
  struct Slide {
    int cell, other, side, step, at, stride;
  };

  int slides() const { return mates_ == 1 ? kSides : 2 * kSides; }

  Slide slide_of(int fox, int mate, int slide) const {
    const int step = board_.step(slide % kSides);
    if (slide >= kSides) return {mate, fox, slide - kSides, step, fox * mates_ + mate, step};
    return {fox, mates_ == 1 ? -1 : mate, slide, step, fox * mates_ + mate, step * mates_};
  }

  uint8_t* entries(int fox, int mate) { return &moves_[fox * slab_ + mate * width_]; }

  void lower(uint8_t* entries, const uint8_t* to, uint8_t plus) const {
    for (int i = 0, end = width_; i < end; i += kVector) {
      store_vector(entries + i, lesser<U8x16>(load_vector<U8x16>(entries + i), load_vector<U8x16>(to + i) + plus));
    }
  }

  const Board& board_;
  const Buffer<uint8_t>& alone_;
  int area_;
  int mates_;
  int width_;
  int slab_;
  Buffer<uint8_t> team_;      // The team's moves when left to itself.
  Buffer<uint8_t> approach_;  // By cell, then by where a monster is: its free slides to get to that cell.
  Buffer<uint8_t> moves_;
};

}  // namespace

bool worth_sharpening(const Workspace& workspace, const BlockerTable& table) {
  const Board& board = workspace.board;
  if (board.foxes > 1 || table.monsters >= std::min(2, board.pawns - 1)) return false;
  const int64_t area = board.extent.area();
  const int64_t entries = area * padded(area) * (table.monsters == 1 ? area : 1);
  // Making the first table is slower, entry for entry. A small search is left as the textbook has it.
  const int64_t states = std::max<int64_t>(entries / kEntriesPerState * (table.monsters == 0 ? 2 : 1), 2000);
  return workspace.monitor.stats.states >= states && 4 * entries <= workspace.memory.available();
}

Task<bool> sharpen(Context& context, Workspace& workspace, BlockerTable& table) {
  Filler filler(workspace, table);
  if (!filler.allocate()) co_return false;
  const int area = workspace.board.extent.area();
  for (int cell = 0; cell < area; ++cell) {
    filler.begin(cell);
    if (context.spend(area)) co_await context.pause();
  }
  bool deeper = true;
  for (int depth = 0; deeper && depth < kCap; ++depth) {
    deeper = false;
    for (int fox = 0; fox < area; ++fox) deeper |= filler.search_team(fox, depth);
    if (context.spend(area * filler.mates() / 8)) co_await context.pause();
  }
  for (int fox = 0; fox < area; ++fox) {
    filler.seed(fox);
    if (context.spend(area * filler.mates() / 16)) co_await context.pause();
  }
  // Free slides of different pawns do not affect one another, so each pawn's are settled once.
  for (int member = 0; member <= table.monsters; ++member) {
    for (int part = 0; part < filler.mates() * filler.strips();) {
      if (!filler.slide_freely(member == 0, part / filler.strips(), part % filler.strips())) ++part;
      if (context.spend(area)) co_await context.pause();
    }
  }
  for (int fox = 0; fox < area; ++fox) {
    filler.finish(fox);
    if (context.spend(area * filler.mates() / 64)) co_await context.pause();
  }
  filler.hand_over(table);
  workspace.monitor.record({.type = kSharpen, .detail = table.monsters});
  co_return true;
}

}  // namespace gridlight::slide
