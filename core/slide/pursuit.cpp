#include "core/slide/pursuit.hpp"

namespace gridlight::slide {

Task<bool> prepare(Run& run, Bound& bound) {
  for (int target = 0; target < bound.targets(); ++target) {
    if (!bound.measure(target)) co_return false;
    if (run.spend(bound.work_per_target())) co_await run.pause();
  }
  co_return true;
}

Task<Progress> pursue(Run& run, Hunt& hunt, Search& search, Pursuit pursuit) {
  // An expansion costs more with more pawns, and pairing many foxes with goals costs far more.
  const Board& board = hunt.board;
  const int expansions = std::max(512 / (board.pawns * board.pawns), 1);
  const int work = pursuit.work_per_stretch + board.foxes * board.foxes * (board.foxes + 24);
  while (hunt.witness.states <= pursuit.most_states) {
    if (const Progress progress = search.advance(expansions); progress != Progress::Running) co_return progress;
    const bool sharpens = pursuit.sharpened != nullptr && worth_sharpening(hunt, pursuit.sharpened->blockers());
    if (run.spend(work) || sharpens) co_await (pursuit.reports ? run.pause(hunt.witness.stats()) : run.pause());
    if (sharpens && !co_await sharpen(run, hunt, pursuit.sharpened->blockers())) pursuit.sharpened = nullptr;
  }
  co_return Progress::Running;
}

}  // namespace gridlight::slide
