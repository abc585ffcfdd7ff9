// The low level of CBS: one agent's best path under its constraints. SIPP finds the cost. The diagram of all paths of
// that cost (the MDD) then gives the one that meets the fewest other agents, and the cells that none of them can avoid.
#pragma once

#include "core/agents/algorithms/cbs/conflicts.hpp"
#include "core/agents/search/instance.hpp"

namespace gridlight::agents {

class LowLevel {
 public:
  explicit LowLevel(Instance& instance);

  // False if memory runs out.
  bool prepare();

  // The other agents' paths, which a new one avoids where that costs nothing.
  void clear_traffic();
  void add_traffic(int32_t agent, MarkedPath path);

  // The searches that follow are for this agent, under the constraints that are then added. Any others are ignored.
  void select(int32_t agent);
  void obey(const Constraint& constraint);

  // Appends a marked path. False if there is none, or if memory runs out.
  Task<bool> plan(Context& context, Buffer<int32_t>& words);
  // The first time at which it can be on a cell, not coming from `not_from`; or `latest` + 1.
  Task<int32_t> earliest_visit(Context& context, Vertex cell, Vertex not_from, int32_t latest);

 private:
  struct Visit {
    Vertex cell;
    Vertex next;  // Where it is a step later.
    int32_t begin;
    int32_t end;
    int32_t agent;
    int32_t link;
  };

  struct Node {
    Vertex cell;
    int32_t parent;
    int32_t meetings;  // On the best way here.
    uint8_t moves;     // The sides that lead to the next layer, and above them a bit for waiting.
  };

  int32_t meetings(Vertex from, Vertex to, int32_t time) const;
  bool is_allowed(Vertex from, Vertex to, int32_t time, int32_t cost);
  void add_layer(int32_t time, int32_t cost);
  bool prune_layer(int32_t time);

  Instance& instance_;
  Meter& meter_;
  Reservations forbidden_;
  std::vector<BannedMove> banned_;
  Errand errand_{};
  Sipp sipp_;
  Buffer<int32_t> first_visit_;  // By cell.
  Buffer<Visit> visits_;
  Buffer<Node> nodes_;
  std::vector<int32_t> layers_;  // Where each begins among the nodes, and where the last ends.
  Buffer<int32_t> node_on_;      // By cell. It is believed only if that node is in the layer and on the cell.
};

}  // namespace gridlight::agents
