// A board starts solved, and is changed in one place at a time and solved again. A change stays if the shortest
// solution is no shorter than before and no longer than wanted. A board that stops gaining is thrown away.
#include "core/slide/generator.hpp"

#include "core/engine/registry.hpp"
#include "core/engine/reply.hpp"
#include "core/grid/random.hpp"
#include "core/slide/board_text.hpp"
#include "core/slide/pursuit.hpp"

namespace gridlight::slide {
namespace {

// A board is given up after this many states, and a share of the work so far: a hard one can wait for its turn.
constexpr int64_t kStatesPerBoard = 20'000;
constexpr int kChangesWithoutGain = 600;
// With no time limit it gives up after this much work, which is some seconds, and the same everywhere.
constexpr int64_t kPatience = 15'000'000;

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
    for (int i = 0; i < area / 4; ++i) build(board);
    for (int fox = 0; fox < board.foxes; ++fox) board.tiles[board.start[fox]] = Tile::Goal;
  }

  void change(Board& board) {
    const int what = random_.below(5);
    if (what == 0) return move_pawn(board);
    if (what == 1) return move_goal(board);
    build(board);
  }

 private:
  // Puts up or takes down a wall, a one-way edge or a solid cell.
  void build(Board& board) {
    const int cell = random_.below(board.extent.area());
    if (random_.chance(0.15)) {
      const bool bare = board.tiles[cell] == Tile::Floor && is_free(board, cell);
      if (board.tiles[cell] != Tile::Goal) board.tiles[cell] = bare ? Tile::Solid : Tile::Floor;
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

  void move_goal(Board& board) {
    const int to = random_.below(board.extent.area());
    if (board.tiles[to] != Tile::Floor) return;
    int from = -1;
    for (int skipped = random_.below(board.goals); skipped >= 0;) skipped -= board.tiles[++from] == Tile::Goal ? 1 : 0;
    std::swap(board.tiles[from], board.tiles[to]);
  }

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

// Leaves the fewest moves in the witness's `at_least` if it finds them; Running if the board took too many states.
Task<Progress> try_board(Run& run, Hunt& hunt, int64_t most_states) {
  Bound bound(hunt.board, run.memory);
  if (!co_await prepare(run, bound)) co_return Progress::OutOfMemory;
  const std::unique_ptr<Search> search = start_astar(hunt, bound);
  co_return co_await pursue(run, hunt, *search, {.sharpened = &bound, .most_states = most_states, .reports = false});
}

}  // namespace

Task<Reply> generate(Run& run) {
  const auto count = [&](const OptionSpec& spec) { return static_cast<int>(run.options.integer(spec)); };
  const uint32_t wanted = count(kMoves);
  Board kept{
      .extent = {count(kWidth), count(kHeight)}, .foxes = count(kFoxes), .pawns = count(kFoxes) + count(kMonsters)};
  kept.goals = kept.foxes;
  if (kept.pawns >= kept.extent.area()) {
    co_return bad_input({}, concat({kept.pawns, " pawns for ", kept.extent.area(), " cells"}),
                        "fewer pawns than cells");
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
    // Setting a board up is work too. The first pause hands over figures for the later ones to keep.
    const int setup = 100 + board.extent.area();
    if (run.spend(4 * setup) || boards % 16 == 1) co_await run.pause(progress);
    Hunt hunt(board, run.memory, nullptr);
    hunt.most_moves = wanted;
    const Progress ending = co_await try_board(run, hunt, kStatesPerBoard + work / 32);
    if (ending == Progress::OutOfMemory) co_return out_of_memory(progress);
    work += setup + hunt.witness.expanded;
    const uint32_t moves = hunt.witness.at_least;
    if (ending != Progress::Found || moves < kept_moves) continue;
    if (moves == wanted)
      co_return Value::record().set("text", concat({"; optimal: ", wanted, "\n", write_lattice(board)}));
    if (moves > kept_moves) stale = 0;
    kept = draft;
    kept_moves = moves;
    longest = std::max(longest, moves);
  }
  co_return limited("timeLimitMs",
                    concat({"No board of ", wanted, " moves was found in the time allowed; the longest took ", longest,
                            ". Allow more time, or try a larger board."}),
                    progress);
}

}  // namespace gridlight::slide
