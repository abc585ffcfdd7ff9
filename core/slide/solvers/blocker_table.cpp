#include "core/slide/solvers/blocker_table.hpp"

#include "core/slide/solvers/free_slides.hpp"

namespace gridlight::slide {
namespace {

constexpr uint8_t kCap = BlockerTable::kCap;
constexpr int kVector = sizeof(U8x16);
constexpr int kStrip = FreeSlides::kTables;
// Filling this many entries takes about as long as finding one state.
constexpr int kEntriesPerState = 128;

int padded(int area) { return (area + kVector - 1) / kVector * kVector; }

// Lowers a square of 16 by 16 entries to another, with its rows and columns swapped. Four perfect shuffles of the rows
// swap them.
[[gnu::noinline]] void lower_by_mirror(uint8_t* square, const uint8_t* other, int stride) {
  std::array<U8x16, kVector> rows;
  for (int i = 0; i < kVector; ++i) rows[i] = load_vector<U8x16>(other + i * stride);
  for (int round = 0; round < 4; ++round) {
    const std::array before = rows;
    for (int i = 0; i < kVector / 2; ++i) {
      const U8x16 a = before[i], b = before[i + kVector / 2];
      rows[2 * i] = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      rows[2 * i + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
  }
  for (int i = 0; i < kVector; ++i, square += stride) store_vector(square, lesser(rows[i], load_vector<U8x16>(square)));
}

// Fills a table in steps, each of which is short, and is for one cell or one strip of entries.
class Filler {
 public:
  Filler(Workspace& workspace, const BlockerTable& table)
      : board_(workspace.board),
        alone_(table.alone),
        area_(workspace.board.extent.area()),
        mates_(table.monsters == 1 ? area_ : 1),
        width_(std::max(padded(area_), kStrip)),
        // Not a power of two, so that slabs do not fight over cache lines.
        slab_((mates_ == 1 ? 1 : padded(mates_)) * width_ + 64),
        forwards_(board_, false),
        backwards_(board_, true),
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
    std::memset(&approach_[cell * width_], kCap, width_);
    approach_[cell * width_ + cell] = 0;
  }

  void measure_approach(int strip) { backwards_.lower(&approach_[start_of(strip)], width_); }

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

  // These let the teammate, or the fox, make free slides beforehand, while the other stays where it is.
  void free_mate(int fox, int strip) { forwards_.lower(entries(fox, 0) + start_of(strip), width_); }
  void free_fox(int mate, int strip) { forwards_.lower(entries(0, mate) + start_of(strip), slab_); }

  [[gnu::noinline]] void finish(int fox) {
    const std::vector<uint8_t> zeros(width_);
    for (int mate = 0; mate < mates_; ++mate) lower(entries(fox, mate), zeros.data(), team_[fox * mates_ + mate]);
    for (int mate = 0; mates_ > 1 && mate < mates_; mate += kVector) {
      for (int blocker = 0; blocker <= mate; blocker += kVector) {
        lower_by_mirror(entries(fox, mate) + blocker, entries(fox, blocker) + mate, width_);
        lower_by_mirror(entries(fox, blocker) + mate, entries(fox, mate) + blocker, width_);
      }
    }
  }

  void move_into(BlockerTable& table) {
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

  // The last strip may overlap the one before.
  int start_of(int strip) const { return std::min(strip * kStrip, width_ - kStrip); }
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
  FreeSlides forwards_;
  FreeSlides backwards_;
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
  const int64_t states = std::max<int64_t>(entries / kEntriesPerState * (table.monsters == 0 ? 4 : 1), 2000);
  return workspace.monitor.stats.states >= states && 4 * entries <= workspace.memory.available();
}

Task<bool> sharpen(Context& context, Workspace& workspace, BlockerTable& table) {
  Filler filler(workspace, table);
  if (!filler.allocate()) co_return false;
  const int area = workspace.board.extent.area();
  for (int cell = 0; cell < area; ++cell) {
    filler.begin(cell);
    if (context.spend(area / 64)) co_await context.pause();
  }
  for (int strip = 0; strip < filler.strips(); ++strip) {
    filler.measure_approach(strip);
    if (context.spend(area)) co_await context.pause();
  }
  bool deeper = true;
  for (int depth = 0; deeper && depth < kCap; ++depth) {
    deeper = false;
    for (int fox = 0; fox < area; ++fox) deeper |= filler.search_team(fox, depth);
    if (context.spend(area * filler.mates() / 8)) co_await context.pause();
  }
  // Free slides of different pawns do not affect one another, so each pawn's are settled once: the teammate's while the
  // fox's slab is still in the cache.
  for (int fox = 0; fox < area; ++fox) {
    filler.seed(fox);
    for (int strip = 0; filler.mates() > 1 && strip < filler.strips(); ++strip) filler.free_mate(fox, strip);
    if (context.spend(area * filler.mates() / 16)) co_await context.pause();
  }
  for (int part = 0; part < filler.mates() * filler.strips(); ++part) {
    filler.free_fox(part / filler.strips(), part % filler.strips());
    if (context.spend(area)) co_await context.pause();
  }
  for (int fox = 0; fox < area; ++fox) {
    filler.finish(fox);
    if (context.spend(area * filler.mates() / 64)) co_await context.pause();
  }
  filler.move_into(table);
  workspace.monitor.record({.type = kSharpen, .detail = table.monsters});
  co_return true;
}

}  // namespace gridlight::slide
