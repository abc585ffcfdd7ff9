#include "core/slide/search_run.hpp"

namespace gridlight::slide {

Task<Progress> SearchRun::run(const Algorithm& algorithm, int64_t most_states) {
  for (int target = 0; algorithm.prepares(kDistanceTable) && target < bound_.targets(); ++target) {
    if (!bound_.measure(target)) co_return Progress::OutOfMemory;
    if (context_.spend(bound_.work_per_target())) co_await context_.pause();
  }
  search = algorithm.start(workspace, bound_);
  // An expansion costs more with more pawns, and pairing many foxes with goals costs far more.
  const Board& board = workspace.board;
  const int expansions = std::max(512 / (board.pawns * board.pawns), 1);
  const int work = algorithm.work_per_stretch + board.foxes * board.foxes * (board.foxes + 24);
  bool may_sharpen = algorithm.prepares(kBlockerTables);
  while (workspace.monitor.stats.states <= most_states) {
    if (const Progress progress = search->advance(expansions); progress != Progress::Running) co_return progress;
    if (context_.spend(work)) co_await context_.pause();
    if (may_sharpen && worth_sharpening(workspace, bound_.blockers())) {
      may_sharpen = co_await sharpen(context_, workspace, bound_.blockers());
    }
  }
  co_return Progress::Running;
}

}  // namespace gridlight::slide
