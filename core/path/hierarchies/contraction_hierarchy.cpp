#include "core/path/hierarchies/contraction.hpp"

namespace gridlight::path {
namespace {

// A map that is small enough to watch has no core. On others it takes about as much memory as the arcs, up to 32 MB.
size_t core_size_for(size_t ranks) {
  return ranks < 4096 ? 0 : std::min<size_t>(static_cast<size_t>(7 * std::sqrt(static_cast<double>(ranks))), 2048);
}

}  // namespace

Task<bool> ContractionHierarchy::update(Context& context, Preparation& progress) {
  if (!is_built) {
    Contraction contraction(owner_, *this);
    if (!co_await contraction.run(context, progress)) co_return false;
  }
  core_size_ = core_size_for(states.size());
  core_rank = states.size() - core_size_;
  if (!core_costs_.assign(uint64_t{core_size_} * core_size_, kUnreached)) co_return false;
  for (uint32_t rank = states.size(); rank-- > core_rank;) {
    add_to_core(rank);
    progress.reach("core", static_cast<double>(states.size() - rank), static_cast<double>(core_size_));
    if (context.spend(static_cast<int64_t>(states.size() - rank))) co_await context.pause();
  }
  co_return true;
}

// A shortest path between this rank and a higher one begins or ends with one of this rank's own arcs.
void ContractionHierarchy::add_to_core(uint32_t rank) {
  const size_t own = rank - core_rank;
  const size_t size = core_size_;
  Cost* const from_here = core_row(rank);
  from_here[own] = 0;
  for (const Arc arc : arcs_from(2 * rank)) {
    const Cost* const onward = core_row(arc.head / 2);
    for (size_t to = own + 1; to < size; ++to) from_here[to] = std::min(from_here[to], arc.cost + onward[to]);
  }
  const auto arriving = arcs_from(2 * rank + 1);
  for (uint32_t from = rank + 1; from < states.size(); ++from) {
    Cost* const costs = core_row(from);
    Cost least = kUnreached;
    for (const Arc& arc : arriving) least = std::min(least, costs[arc.head / 2 - core_rank] + arc.cost);
    costs[own] = least;
  }
}

}  // namespace gridlight::path
