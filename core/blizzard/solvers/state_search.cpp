#include "core/blizzard/solvers/state_search.hpp"

#include "core/search/drive.hpp"

namespace gridlight::blizzard {

Task<Progress> search_states(Context& context, Search& search, MakeSearch make) {
  const ValleyProblem problem(search);
  Nodes nodes(context.memory);
  const auto states = make(context, problem, nodes);
  const auto update = [&] { search.stats = {.expanded = states->counts.expanded, .reached = states->counts.reached}; };
  const Progress progress = co_await drive(context, *states, update, 2);
  if (progress != Progress::Found) co_return progress;
  NodeId id = states->current;
  if (!search.path.resize(nodes[id].cost + 1)) co_return Progress::OutOfMemory;
  search.arrivals.resize(search.legs);
  for (int32_t minute = nodes[id].cost; minute >= 0; --minute, id = nodes[id].parent) {
    const Walker walker = ValleyProblem::unpack(nodes.state(id));
    search.path[minute] = walker.cell;
    if (walker.leg > 0) search.arrivals[walker.leg - 1] = minute;
  }
  co_return progress;
}

}  // namespace gridlight::blizzard
