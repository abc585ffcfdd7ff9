// The valley as the shared searches see it: states of (x, y, minute, leg).
#pragma once

#include "core/blizzard/algorithms.hpp"

namespace gridlight::blizzard {

// In an event, `cost` is the minute and `detail` the leg, plus this if the node's leg is already over.
inline constexpr int32_t kLegFinished = 1 << 16;

// A state holds the minute modulo the weather's period. So there are finitely many, and a search that finds no route
// ends.
class ValleyProblem {
 public:
  using State = uint64_t;
  using Cost = int32_t;

  explicit ValleyProblem(Search& search) : search_(search), valley_(search.valley), period_(valley_.period()) {}

  static State pack(Walker walker) {
    const auto place = static_cast<uint32_t>(walker.cell.x | walker.cell.y << 11) | uint32_t(walker.leg) << 22;
    return State(walker.minute) << 32 | place;
  }

  static Walker unpack(State state) {
    const auto field = [state](int shift, int bits) {
      return static_cast<int32_t>(state >> shift & ((1 << bits) - 1));
    };
    return {{field(0, 11), field(11, 11)}, field(32, 23), field(22, 10)};
  }

  State start() const { return state_of(search_.start); }
  bool is_goal(State state) const { return unpack(state).leg == search_.legs; }
  static float shown(Cost cost) { return static_cast<float>(cost); }

  Cost estimate(State state) const {
    const Walker walker = unpack(state);
    return valley_.estimate(walker.cell, walker.leg, search_.legs);
  }

  // Both searches expand the earliest arrival at a gap first, and a gap is safe to wait in. So once a leg has begun, no
  // state of an earlier one can do better, and the work grows with the number of legs, not with its square.
  void successors(State state, State /*parent*/, auto visit) const {
    const Walker walker = unpack(state);
    if (walker.leg < search_.furthest_leg) return;
    search_.furthest_leg = walker.leg;
    const Weather weather(valley_, walker.minute + 1);
#pragma nounroll
    for (const Point move : kMoves) {
      if (weather.is_safe(walker.cell + move)) visit(state_of(valley_.moved(walker, walker.cell + move)), 1);
    }
  }

  void trace(auto listener, Event event, State state) const {
    const Walker walker = unpack(state);
    event.cell = valley_.extent.index(walker.cell);
    event.detail = walker.leg + (walker.leg < search_.furthest_leg ? kLegFinished : 0);
    listener.record(event);
  }

 private:
  static_assert(kMaxSide <= 1 << 11 && kMaxLegs < 1 << 10);

  State state_of(Walker walker) const { return pack({walker.cell, walker.minute % period_, walker.leg}); }

  Search& search_;
  const Valley& valley_;
  int32_t period_;
};

}  // namespace gridlight::blizzard
