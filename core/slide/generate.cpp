// A board is drawn without goals and searched breadth first. Wherever the foxes stand for the first time after N moves
// is where the goals go, so the shortest solution has N moves by construction. A board that is not deep enough is
// changed in one place at a time, and a change stays unless it made the board shallower.
#include "core/slide/generate.hpp"

#include "core/engine/outcome.hpp"
#include "core/engine/registry.hpp"
#include "core/grid/random.hpp"
#include "core/search/hashed_nodes.hpp"
#include "core/slide/board_text.hpp"
#include "core/slide/search.hpp"

namespace gridlight::slide {
namespace {

constexpr int64_t kStatesPerBoard = 600'000;
constexpr int kChangesWithoutGain = 400;
// With no time limit it gives up after this much work, which is some seconds, and the same everywhere.
constexpr int64_t kPatience = 20'000'000;

class Draughtsman {
 public:
  explicit Draughtsman(const Options& options) : random_(options.integer(kSeed)), one_way_(options.flag(kOneWay)) {}

  // Gives `board`, whose size and counts of pawns are set, new walls and new places for its pawns.
  void draw(Board& board) {
    const int area = board.extent.area();
    board.tiles.assign(area, Tile::Floor);
    board.exits.assign(area, 0b1111);
    for (int pawn = 0; pawn < board.pawns; ++pawn) board.start[pawn] = pawn;
    for (int pawn = 0; pawn < 3 * board.pawns; ++pawn) move_pawn(board);
    for (int i = 0; i < area / 4; ++i) change(board);
  }

  void change(Board& board) {
    const int cell = random_.below(board.extent.area());
    const int what = random_.below(8);
    if (what == 0) return move_pawn(board);
    if (what == 1) {
      if (is_free(board, cell) || board.tiles[cell] == Tile::Solid) {
        board.tiles[cell] = board.tiles[cell] == Tile::Solid ? Tile::Floor : Tile::Solid;
      }
      return;
    }
    const int side = random_.between(1, 2);
    const int next = cell + board.step(side);
    if (next >= board.extent.area()) return;
    const bool open = board.can_leave(cell, side) && board.can_leave(next, side ^ 2);
    const int ways = !open ? 3 : one_way_ && random_.chance(0.4) ? random_.between(1, 2) : 0;
    board.exits[cell] = (board.exits[cell] & ~(1 << side)) | (ways & 1) << side;
    board.exits[next] = (board.exits[next] & ~(1 << (side ^ 2))) | (ways >> 1) << (side ^ 2);
  }

 private:
  static bool is_free(const Board& board, int cell) {
    for (int pawn = 0; pawn < board.pawns; ++pawn) {
      if (board.start[pawn] == cell) return false;
    }
    return board.tiles[cell] != Tile::Solid;
  }

  void move_pawn(Board& board) {
    const int cell = random_.below(board.extent.area());
    if (is_free(board, cell)) board.relocate(board.start, random_.below(board.pawns), cell);
  }

  Random random_;
  bool one_way_;
};

// The last new placing of the foxes that a search came to.
struct Deepest {
  uint32_t moves = 0;
  Pawns pawns{};
  int64_t work = 0;
  bool out_of_memory = false;
};

Task<Deepest> sound(Run& run, const Board& board, uint32_t wanted, const Value& progress) {
  Hunt hunt(board, run.memory, nullptr);
  const std::unique_ptr<Search> search = start_bfs(hunt);
  HashedNodes<uint64_t, uint32_t> placings(run.memory);
  Deepest deepest{.work = board.extent.area()};
  run.spend(4 * deepest.work);
  while (deepest.moves < wanted && hunt.witness.states < kStatesPerBoard) {
    ++deepest.work;
    if (run.spend(2 * board.pawns)) co_await run.pause(progress);
    const Progress step = search->advance(1);
    uint64_t foxes = 0;
    for (int fox = 0; fox < board.foxes; ++fox) foxes = foxes << 10 | hunt.witness.taken()[fox];
    const Slot placing = placings.find_or_add(foxes);
    deepest.out_of_memory = step == Progress::OutOfMemory || placing.id == kNoNode;
    if (step != Progress::Running || deepest.out_of_memory) break;
    if (placing.fresh) {
      deepest.moves = hunt.witness.taken_depth();
      deepest.pawns = hunt.witness.taken();
    }
  }
  co_return deepest;
}

}  // namespace

Task<Reply> generate(Run& run) {
  const auto count = [&](const OptionSpec& spec) { return static_cast<int>(run.options.integer(spec)); };
  const uint32_t wanted = count(kMoves);
  Board kept{
      .extent = {count(kWidth), count(kHeight)}, .foxes = count(kFoxes), .pawns = count(kFoxes) + count(kMonsters)};
  if (kept.pawns >= kept.extent.area()) {
    co_return misfit({}, concat({kept.pawns, " pawns for ", kept.extent.area(), " cells"}), "fewer pawns than cells");
  }
  Draughtsman draughtsman(run.options);
  uint32_t kept_moves = 0;
  uint32_t longest = 0;
  int boards = 0;
  int stale = kChangesWithoutGain;
  Value progress;
  for (int64_t work = 0; work < kPatience || run.options.has(kTimeLimit.name);) {
    if (++stale > kChangesWithoutGain) {
      draughtsman.draw(kept);
      kept_moves = stale = 0;
    }
    Board draft = kept;
    draughtsman.change(draft);
    Board board = draft;
    board.seal();
    progress = Value::record().set("expanded", work).set("boards", ++boards).set("longest", longest);
    const Deepest deepest = co_await sound(run, board, wanted, progress);
    if (deepest.out_of_memory) co_return out_of_memory(progress);
    if (deepest.moves == wanted) {
      for (int fox = 0; fox < board.foxes; ++fox) board.tiles[deepest.pawns[fox]] = Tile::Goal;
      co_return Value::record().set("text", concat({"; optimal: ", wanted, "\n", write_lattice(board)}));
    }
    work += deepest.work;
    longest = std::max(longest, deepest.moves);
    if (deepest.moves > kept_moves) stale = 0;
    if (deepest.moves >= kept_moves) {
      kept = draft;
      kept_moves = deepest.moves;
    }
  }
  co_return limited("timeLimitMs",
                    concat({"No board of ", wanted, " moves was found in the time allowed; the longest took ", longest,
                            ". Allow more time, or try a larger board."}),
                    progress);
}

}  // namespace gridlight::slide
