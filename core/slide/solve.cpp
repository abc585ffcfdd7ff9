#include "core/slide/solve.hpp"

#include "core/slide/search_run.hpp"

namespace gridlight::slide {
namespace {

void end_at_limit(Result& result, Limit limit, const char* reason) {
  const uint32_t ruled_out = result.stats.ruled_out();
  const std::string learned =
      concat({" There is no solution of ", ruled_out, ruled_out == 1 ? " move" : " moves", " or fewer."});
  result.end_at_limit(limit, reason + (ruled_out > 0 ? learned : ""));
}

// Ends the search, and gives its memory back. False if the moves do not fit in what is then left.
bool take_moves(SearchRun& run, uint64_t bytes_per_move, std::vector<Move>& moves) {
  const Board& board = run.workspace.board;
  Buffer<CellMove> backwards(run.workspace.memory);
  Pawns after{};
  run.search->step_back(after);
  for (Pawns before{}; run.search->step_back(before); after = before) {
    if (!backwards.push(board.move_between(before, after))) return false;
  }
  run.search.reset();
  if (backwards.size() * bytes_per_move > run.workspace.memory.available()) return false;
  moves = std::vector<Move>(backwards.size());
  for (Move& move : moves) {
    const auto [from, to] = backwards.pop();
    move = {board.extent.point(from), board.extent.point(to)};
  }
  return true;
}

void conclude(SearchRun& run, Progress progress, const Query& query, Result& result) {
  std::vector<Move>& moves = result.solution.moves;
  if (progress == Progress::Found && take_moves(run, query.bytes_per_move, moves)) {
    result.end_solved(static_cast<double>(moves.size()), result.algorithm->optimal != Optimal::Never);
  } else if (progress != Progress::Exhausted) {
    end_at_limit(result, Limit::Memory, kOutOfMemory);
  } else if (run.workspace.cut_short) {
    end_at_limit(result, Limit::Query, "The search reached its move limit.");
  } else {
    result.end_unsolvable(result.stats.expanded == 0
                              ? "The foxes could not reach the goals even if they could stop anywhere."
                              : "Every position that might lead to a solution has been tried.");
  }
}

}  // namespace

Expected<void> check_complete(const Board& board, Place place) {
  if (board.foxes == 0) return bad_input(place, "a board with no fox", "at least one fox, F");
  if (board.goals == 0) return bad_input(place, "a board with no goal", "at least one goal, o");
  return {};
}

Task<Expected<void>> solve(Context& context, const Board& board, const Query& query, Result& result) {
  if (auto complete = check_complete(board); !complete) co_return complete;
  if (auto fits = kMaxMovesRange.check(query.max_moves.value_or(0)); !fits) co_return fits;
  const Algorithm& algorithm = query.algorithm != nullptr ? *query.algorithm : kAStar;
  result = {};
  result.algorithm = &algorithm.info;
  SearchRun run(context, board, result.stats, context.listener);
  run.workspace.most_moves = query.max_moves.value_or(kNever);
  const Progress progress = co_await run.run(algorithm);
  conclude(run, progress, query, result);
  co_return {};
}

}  // namespace gridlight::slide
