#include "core/agents/model/patrols.hpp"

#include <numeric>

namespace gridlight::agents {

bool Patrols::read(const Graph& graph, std::span<const Route> guards) {
  if (!guards.empty() && !meter_.got(first_.assign(graph.size(), -1))) return false;
  for (int32_t guard = 0; guard < std::ssize(guards); ++guard) {
    const Route& route = guards[guard];
    const auto period = static_cast<int32_t>(route.size());
    period_ = static_cast<int32_t>(std::min<int64_t>(std::lcm(int64_t{period_}, period), kMaxTime + 1));
    for (int32_t step = 0; step < period; ++step) {
      int32_t& first = first_[graph.vertex(route[step])];
      if (!meter_.got(visits_.push({guard, step, period, graph.vertex(route[(step + 1) % period]), first})))
        return false;
      first = static_cast<int32_t>(visits_.size() - 1);
    }
  }
  return true;
}

int32_t Patrols::find_guard(Vertex from, Vertex to, int32_t time) const {
  for (int32_t at = first_[to]; at >= 0; at = visits_[at].link, ++meter_.work) {
    const Visit& visit = visits_[at];
    const int32_t step = time % visit.period;
    if (step == visit.step || (visit.next == from && step == (visit.step + 1) % visit.period)) return visit.guard;
  }
  return -1;
}

std::array<int32_t, 2> Patrols::gap_around(Vertex vertex, int32_t time) const {
  std::array gap{INT32_MAX, INT32_MAX};
  for (int32_t at = first_[vertex]; at >= 0; at = visits_[at].link, ++meter_.work) {
    const Visit& visit = visits_[at];
    const int32_t since = (time + visit.period - visit.step) % visit.period;
    gap = {std::min(gap[0], since), std::min(gap[1], (visit.period - since) % visit.period)};
  }
  return gap;
}

}  // namespace gridlight::agents
