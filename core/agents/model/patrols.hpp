// Where the guards are at any time.
#pragma once

#include "core/agents/model/graph.hpp"

namespace gridlight::agents {

class Patrols {
 public:
  explicit Patrols(Meter& meter) : meter_(meter), first_(meter.memory), visits_(meter.memory) {}

  // False if memory runs out.
  bool read(const Graph& graph, std::span<const Route> guards);

  bool empty() const { return visits_.empty(); }
  // After so many steps all guards are where they began. It is more than kMaxTime if that takes longer.
  int32_t period() const { return period_; }
  // Times of the same phase have the same future.
  int32_t phase(int32_t time) const { return period_ > kMaxTime ? time : time % period_; }

  bool is_patrolled(Vertex vertex) const { return !empty() && first_[vertex] >= 0; }
  // A guard whose route holds a patrolled cell.
  int32_t guard_of(Vertex vertex) const { return visits_[first_[vertex]].guard; }
  // The guard that would meet an agent who goes from one cell to the other, or waits, and arrives at this time; or -1.
  int32_t guard_met(Vertex from, Vertex to, int32_t time) const {
    return is_patrolled(to) ? find_guard(from, to, time) : -1;
  }
  bool blocks(Vertex from, Vertex to, int32_t time) const { return guard_met(from, to, time) >= 0; }

  // For a patrolled cell: the steps since a guard was last on it, and until one next is. Both are 0 while one is.
  std::array<int32_t, 2> gap_around(Vertex vertex, int32_t time) const;

 private:
  // A guard is on a cell whenever the time is `step` more than a multiple of `period`.
  struct Visit {
    int32_t guard;
    int32_t step;
    int32_t period;
    Vertex next;
    int32_t link;  // The cell's next visit in the list, or -1.
  };

  int32_t find_guard(Vertex from, Vertex to, int32_t time) const;

  Meter& meter_;
  Buffer<int32_t> first_;
  Buffer<Visit> visits_;
  int32_t period_ = 1;
};

}  // namespace gridlight::agents
