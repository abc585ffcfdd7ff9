// A way of moving that is chosen as the program runs, so that each search is compiled only once for all of them.
#pragma once

#include "core/path/grid_problem.hpp"
#include "core/path/solvers/finder.hpp"
#include "core/search/paged_nodes.hpp"

namespace gridlight::path {

class Movement {
 public:
  struct Move {
    [[gnu::always_inline]] Move(State end, Cost price, bool skips = false) : to(end), from_parent(skips), cost(price) {}

    State to;
    bool from_parent;  // It leaves out the state that it is listed for.
    Cost cost;
  };

  Movement(Context& context, PreparedMap& map) : context_(context), map_(map), geometry_(map.geometry) {}
  Movement(const Movement&) = delete;
  Movement& operator=(const Movement&) = delete;
  virtual ~Movement() = default;

  // Valid until the next call.
  std::span<const Move> moves_from(State state, State parent) {
    moves_.clear();
    list_moves(state, parent);
    return moves_;
  }
  // As Finder's.
  virtual void append_way(std::span<const State> states, Trail& trail) { append_runs(map_, states, trail); }

  [[gnu::always_inline]] Cell cell_of(State state) const {
    return layers == 1 ? state : state % geometry_.extent.area();
  }
  Point point_of(State state) const { return geometry_.point(cell_of(state)); }

  Cost unit = kStraight;  // What a cost of 1 comes to.
  double least_cost = 1;  // By which an estimate scales.
  uint32_t layers = 1;    // The states for each cell.
  bool backward = false;  // Its moves are to the states from which this one can be reached.
  std::optional<int64_t> scanned;

  // Kept up to date by the search.
  Point goal;  // The first.
  int32_t waiting = 0;
  PagedNodes<Cost>* nodes = nullptr;
  // The work done beyond that of a plain expansion, for the search to take.
  int64_t work = 0;

 protected:
  virtual void list_moves(State state, State parent) = 0;

  Context& context_;
  PreparedMap& map_;
  const Geometry& geometry_;
  std::vector<Move> moves_;
};

// A step at a time, under the plan's rules.
std::unique_ptr<Movement> make_steps(Context& context, PreparedMap& map, const Plan& plan, bool backward = false);

// Any of them, as a policy.
struct AnyMovement {
  std::unique_ptr<Movement> chosen;

  template <class Visit>
  void for_each_move(State state, State parent, Visit visit) const {
    for (const Movement::Move& move : chosen->moves_from(state, parent)) {
      if constexpr (std::invocable<Visit, State, Cost, bool>) {
        visit(move.to, move.cost, move.from_parent);
      } else {
        visit(move.to, move.cost);
      }
    }
  }
};

}  // namespace gridlight::path
