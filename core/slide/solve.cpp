#include "core/slide/solve.hpp"

#include "core/engine/reply.hpp"
#include "core/slide/pursuit.hpp"

namespace gridlight::slide {
namespace {

enum Choice : uint8_t { kBfs, kDfs, kAStar, kIdaStar };

// About what a move of the result takes up. Depth-first search can find a solution too long to hand over.
constexpr uint64_t kBytesPerMove = 400;

Value limit_reached(const Hunt& hunt, const char* limit, const char* reason) {
  const uint32_t ruled_out = std::max(hunt.witness.at_least, 1U) - 1;
  const std::string learned =
      concat({" There is no solution of ", ruled_out, ruled_out == 1 ? " move" : " moves", " or fewer."});
  return limited(limit, reason + (ruled_out > 0 ? learned : ""), hunt.witness.stats());
}

Value no_memory(const Hunt& hunt) { return limit_reached(hunt, "memoryLimitMb", kOutOfMemory); }

Value value_of(const Board& board, Move move) {
  return Value::record().set("from", board.extent.point(move.from)).set("to", board.extent.point(move.to));
}

Value solution_of(Hunt& hunt, std::unique_ptr<Search> search, bool optimal) {
  Buffer<Move> moves(hunt.memory);
  Pawns after{};
  search->step_back(after);
  for (Pawns before{}; search->step_back(before); after = before) {
    if (!moves.push(hunt.board.move_between(before, after))) return no_memory(hunt);
  }
  search.reset();
  if (moves.size() * kBytesPerMove > hunt.memory.available()) return no_memory(hunt);
  const size_t count = moves.size();
  Value list = Value::list();
  while (!moves.empty()) list.push(value_of(hunt.board, moves.pop()));
  return solved(count, Value::record().set("moves", std::move(list)), hunt.witness.stats(), optimal);
}

}  // namespace

Task<Reply> solve_board(Run& run, const Board& board) {
  const int choice = *(run.algorithm = run.algorithm.value_or(kAStar));
  Hunt hunt(board, run.memory, run.recorder);
  if (run.options.has(kMaxMoves.name)) hunt.most_moves = run.options.integer(kMaxMoves);
  Bound bound(board, run.memory);
  if (choice >= kAStar && !co_await prepare(run, bound)) co_return no_memory(hunt);
  std::unique_ptr<Search> search = choice == kBfs     ? start_bfs(hunt)
                                   : choice == kDfs   ? start_dfs(hunt)
                                   : choice == kAStar ? start_astar(hunt, bound)
                                                      : start_idastar(hunt, bound);
  const Progress progress = co_await pursue(
      run, hunt, *search, choice == kAStar ? Pursuit{.sharpened = &bound} : Pursuit{.work_per_stretch = 1024});
  if (progress == Progress::Found) co_return solution_of(hunt, std::move(search), choice != kDfs);
  if (progress == Progress::OutOfMemory) co_return no_memory(hunt);
  if (hunt.cut_short) co_return limit_reached(hunt, "maxMoves", "The search reached its limit on moves.");
  co_return unsolvable(hunt.witness.expanded == 0
                           ? "The foxes could not get to the goals even if they could stop anywhere."
                           : "Every position that might lead to a solution has been tried.",
                       hunt.witness.stats());
}

}  // namespace gridlight::slide
