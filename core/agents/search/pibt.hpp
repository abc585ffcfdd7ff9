// Priority inheritance with backtracking (Okumura and others, 2019): one step for every agent. In order of priority
// each takes its best free cell, and an agent that stands there is pushed: it chooses next, and if it cannot move, the
// first chooses again. Two that meet in a corridor back out together to a junction (Okumura's swap, 2023).
#pragma once

#include "core/agents/model/patrols.hpp"
#include "core/agents/search/distances.hpp"
#include "core/grid/random.hpp"

namespace gridlight::agents {

class Pibt {
 public:
  // Why an agent chose when it did.
  enum class Cause : uint8_t { Own, Pushed, Forced };

  struct Walker {
    int32_t field;  // In the distances.
    Vertex at;
    bool is_resting;  // It would rather stay.
    Cause cause = Cause::Own;
    Vertex next = kNowhere;
  };

  Pibt(const Graph& graph, const Patrols& patrols, Distances& distances, Meter& meter, uint64_t seed);

  // False if memory runs out.
  bool prepare();

  // A step is `begin`, any number of `force`, `choose` and `end`. The walkers are changed in place.
  void begin(std::span<Walker> walkers, int32_t time);
  // False if the move meets a guard, or another that was forced.
  bool force(int32_t agent, Vertex to);
  // False if forced moves or guards leave some agent nowhere to be.
  bool choose(std::span<const uint16_t> order);
  void end();
  // During a step: the agent on a cell, or -1.
  int32_t occupant(Vertex vertex) const { return cells_[vertex].now; }
  // Between `begin` and `choose`.
  void set_resting(int32_t agent, bool is_resting);

 private:
  struct Cell {
    int16_t now = -1;
    int16_t next = -1;
  };

  // A word for each side and one for staying. The least is the best, and its lowest bits say which it is.
  using Moves = std::array<uint32_t, 5>;

  int32_t distance(int32_t agent, Vertex vertex) { return distances_.at(walkers_[agent].field, vertex); }
  Sides descents(int32_t agent, Vertex vertex) {
    return distances_.slopes(walkers_[agent].field, vertex) & graph_.exits(vertex);
  }
  uint8_t& presence(Vertex vertex) { return presences_[vertex + (1 << graph_.shift)]; }
  uint32_t neighbours_of(Vertex vertex) const;
  Sides resting_beside(Vertex vertex) const { return neighbours_of(vertex) >> 4; }
  bool is_hemmed_in(int32_t agent, Vertex vertex);
  Sides detours(int32_t agent, Sides ahead, Sides aside);
  Moves rank_moves(int32_t agent);
  int ways_on(Vertex behind, Vertex at, Vertex& way) const;
  bool must_swap(int32_t pusher, int32_t other, Vertex behind, Vertex ahead);
  bool can_back_out(Vertex ahead, Vertex at) const;
  int32_t swap_partner(int32_t agent, Vertex best);
  int32_t partner_in_corridor(int32_t agent, Vertex best);
  bool is_legal(int32_t agent, Vertex to) const;
  void take(int32_t agent, Vertex to);
  bool claim(int32_t agent, Vertex to, int depth);
  void pull(int32_t agent, Vertex to);
  bool move(int32_t agent, int depth);

  const Graph& graph_;
  const Patrols& patrols_;
  Distances& distances_;
  Meter& meter_;
  Random random_;
  Buffer<Cell> cells_;
  Buffer<uint8_t> presences_;  // By vertex, with a spare row above and below: whether an agent travels or rests there.
  std::span<Walker> walkers_;
  int32_t arrival_ = 0;  // The time at which the step ends.
  bool is_caught_ = false;
};

}  // namespace gridlight::agents
