// A board starts solved, and is changed in one place at a time and solved again. A change stays if the shortest
// solution is no shorter than before and no longer than wanted. A board that stops improving is discarded.
#include "core/slide/generator.hpp"

#include "core/grid/random.hpp"
#include "core/slide/search_run.hpp"

namespace gridlight::slide {
namespace {

// A board is abandoned after this many states plus a fraction of the work so far, so hard boards are tried later.
constexpr int64_t kStatesPerBoard = 20'000;
constexpr int kChangesWithoutGain = 600;
// The work after which it may give up: a few seconds, and the same on every machine.
constexpr int64_t kWorkLimit = 15'000'000;

class BoardMutator {
 public:
  explicit BoardMutator(const GenerateQuery& query) : random_(query.seed), one_way_(query.one_way) {}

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

Expected<void> check(const GenerateQuery& query) {
  const std::pair<const Range*, int> fields[]{{&kMovesRange, query.moves},
                                              {&kWidthRange, query.width},
                                              {&kHeightRange, query.height},
                                              {&kFoxesRange, query.foxes},
                                              {&kMonstersRange, query.monsters}};
  for (const auto& [range, value] : fields) {
    if (auto fits = range->check(value); !fits) return fits;
  }
  const int pawns = query.foxes + query.monsters;
  const int cells = query.width * query.height;
  if (pawns >= cells) return bad_input({}, concat({pawns, " pawns for ", cells, " cells"}), "fewer pawns than cells");
  return {};
}

std::string not_found(uint32_t wanted, uint32_t longest) {
  return concat({"No board of ", wanted, " moves was found in the time allowed; the longest took ", longest,
                 ". Allow more time, or try a larger board."});
}

}  // namespace

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result) {
  if (auto checked = check(query); !checked) co_return checked;
  result = {};
  const uint32_t wanted = query.moves;
  Board kept{.extent = {query.width, query.height},
             .foxes = query.foxes,
             .pawns = query.foxes + query.monsters,
             .goals = query.foxes};
  BoardMutator mutator(query);
  uint32_t kept_moves = 0;
  uint32_t longest = 0;
  int stale = kChangesWithoutGain;
  for (int64_t work = 0; work < kWorkLimit || !query.gives_up;) {
    if (++stale > kChangesWithoutGain) {
      mutator.draw(kept);
      kept_moves = stale = 0;
    }
    Board draft = kept;
    mutator.change(draft);
    Board board = draft;
    board.seal();
    result.stats = {work, result.stats.boards + 1, longest};
    const int setup = 100 + board.extent.area();  // Setting a board up is work too.
    if (context.spend(4 * setup)) co_await context.pause();
    Stats stats;
    SearchRun run(context, board, stats, nullptr);
    run.workspace.most_moves = wanted;
    const Progress ending = co_await run.run(kAStar, kStatesPerBoard + work / 32);
    if (ending == Progress::OutOfMemory) {
      result.end_out_of_memory();
      co_return {};
    }
    work += setup + stats.expanded;
    const uint32_t moves = stats.at_least;
    if (ending != Progress::Found || moves < kept_moves) continue;
    if (moves == wanted) {
      result.board = board;
      result.end_solved(moves);
      co_return {};
    }
    if (moves > kept_moves) stale = 0;
    kept = draft;
    kept_moves = moves;
    longest = std::max(longest, moves);
  }
  result.end_at_limit(Limit::Stopped, not_found(wanted, longest));
  co_return {};
}

}  // namespace gridlight::slide
