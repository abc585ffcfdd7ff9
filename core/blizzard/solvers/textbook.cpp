#include "core/blizzard/solvers/textbook.hpp"

#include <memory>

#include "core/engine/reply.hpp"
#include "core/search/best_first.hpp"
#include "core/search/drive.hpp"
#include "core/search/hashed_nodes.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight::blizzard {
namespace {

// A state holds the minute modulo the weather's period. So there are finitely many, and a search that finds no way
// ends.
class Crossing {
 public:
  using State = uint64_t;
  using Cost = int32_t;

  explicit Crossing(Journey& journey) : journey_(journey), valley_(journey.valley), period_(valley_.period()) {}

  static Walker unpack(State state) {
    const auto field = [state](int shift, int bits) {
      return static_cast<int32_t>(state >> shift & ((1 << bits) - 1));
    };
    return {{field(0, 11), field(11, 11)}, field(32, 23), field(22, 10)};
  }

  State start() const { return pack(journey_.start); }
  bool is_goal(State state) const { return unpack(state).leg == journey_.legs; }
  static float shown(Cost cost) { return static_cast<float>(cost); }

  Cost estimate(State state) const {
    const Walker walker = unpack(state);
    return valley_.estimate(walker.cell, walker.leg, journey_.legs);
  }

  // Both searches take the earliest arrival at a gap first, and a gap is safe to wait in. So once a leg has begun, no
  // state of an earlier one can do better, and the work grows with the number of legs, not with its square.
  void successors(State state, State /*parent*/, auto visit) const {
    const Walker walker = unpack(state);
    if (walker.leg < journey_.furthest_leg) return;
    journey_.furthest_leg = walker.leg;
    const Weather weather(valley_, walker.minute + 1);
#pragma nounroll
    for (const Point move : kMoves) {
      if (weather.is_safe(walker.cell + move)) visit(pack(valley_.moved(walker, walker.cell + move)), 1);
    }
  }

  void trace(auto listener, Event event, State state) const {
    const Walker walker = unpack(state);
    event.cell = valley_.extent.index(walker.cell);
    event.detail = walker.leg + (walker.leg < journey_.furthest_leg ? kOutrun : 0);
    listener.record(event);
  }

 private:
  static_assert(kMaxSide <= 1 << 11 && kMaxLegs < 1 << 10);

  State pack(Walker walker) const {
    const auto place = static_cast<uint32_t>(walker.cell.x | walker.cell.y << 11) | uint32_t(walker.leg) << 22;
    return State(walker.minute % period_) << 32 | place;
  }

  Journey& journey_;
  const Valley& valley_;
  int32_t period_;
};

using Nodes = HashedNodes<Crossing::State, Crossing::Cost>;

// Two searches with two listeners share one coroutine through this, which keeps the module small.
struct AnySearch {
  virtual ~AnySearch() = default;
  virtual Progress advance(int expansions) = 0;

  SearchCounts counts;
  NodeId current = kNoNode;
};

template <class Search>
struct Held final : AnySearch {
  explicit Held(auto&&... arguments) : search(arguments...) {}

  Progress advance(int expansions) override {
    const Progress progress = search.advance(expansions);
    counts = search.counts();
    current = search.current();
    return progress;
  }

  Search search;
};

std::unique_ptr<AnySearch> start_search(Run& run, const Crossing& crossing, Nodes& nodes, Textbook algorithm) {
  return run.with_listener([&]<class Listener>(Listener listener) -> std::unique_ptr<AnySearch> {
    if (algorithm == Textbook::AStar) {
      return std::make_unique<Held<BestFirst<Crossing, Nodes, Listener>>>(crossing, nodes, run.memory, listener);
    }
    return std::make_unique<Held<Uninformed<Crossing, Nodes, Listener>>>(crossing, nodes, run.memory, listener,
                                                                         Frontier::Queue);
  });
}

}  // namespace

Task<Progress> search_states(Run& run, Journey& journey, Textbook algorithm) {
  const Crossing crossing(journey);
  Nodes nodes(run.memory);
  const auto search = start_search(run, crossing, nodes, algorithm);
  const auto stats = [&] { return stats_of(search->counts); };
  const Progress progress = co_await drive(run, *search, stats, 2);
  journey.stats = stats();
  if (progress != Progress::Found) co_return progress;
  NodeId id = search->current;
  if (!journey.path.resize(nodes[id].cost + 1)) co_return Progress::OutOfMemory;
  journey.arrivals.resize(journey.legs);
  for (int32_t minute = nodes[id].cost; minute >= 0; --minute, id = nodes[id].parent) {
    const Walker walker = Crossing::unpack(nodes.state(id));
    journey.path[minute] = walker.cell;
    if (walker.leg > 0) journey.arrivals[walker.leg - 1] = minute;
  }
  co_return progress;
}

}  // namespace gridlight::blizzard
