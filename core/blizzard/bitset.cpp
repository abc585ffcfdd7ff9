// `bitset`: breadth-first search that expands a whole minute at a time.
//
// The trace has a layer for each minute. Its `waiting` is the number of reachable cells, its `cell` the one with the
// lowest `estimate`, and its payload the leg and then a bit for each cell of the valley, row by row.
#include "core/blizzard/algorithms.hpp"
#include "core/blizzard/solvers/reachable_set.hpp"

namespace gridlight::blizzard {
namespace {

constexpr int kBlocksPerUnit = 16;  // Of the context's work.
constexpr int kBlocksPerStretch = 1 << 16;

// Returns the work that it took.
int report_layer(EventListener& listener, const Search& search, const ReachableSet& reachable) {
  const Valley& valley = search.valley;
  Event event{.type = kLayer,
              .cost = static_cast<float>(reachable.minute()),
              .waiting = reachable.count_cells(),
              .detail = reachable.minute()};
  std::vector<int32_t> payload{search.furthest_leg};
  if (!listener.summarising()) {
    payload.resize(1 + (valley.extent.area() + 31) / 32);
    reachable.for_each_cell([&](Point at) {
      const int32_t cell = valley.extent.index(at);
      payload[1 + cell / 32] |= 1 << cell % 32;
      const auto estimate = static_cast<float>(valley.estimate(at, search.furthest_leg, search.legs));
      if (event.cell >= 0 && estimate >= event.estimate) return;
      event.cell = cell;
      event.estimate = estimate;
    });
  }
  listener.record(event, payload);
  return payload.size() > 1 ? event.waiting / 4 + 1 : 1;
}

Stats stats_at(const ReachableSet& reachable, int32_t minutes) {
  return {.expanded = reachable.blocks_stepped(), .minutes = minutes};
}

// Finds the earliest end of the walker's leg, and appends its route to the path. A gap is safe to wait in, so arriving
// later never helps the next leg. Returns Running if the set was cut and the result could not be verified.
Task<Progress> cross(Context& context, Search& search, ReachableSet& reachable, Walker& walker, bool may_cut) {
  if (!reachable.start(walker, may_cut)) co_return Progress::OutOfMemory;
  const int stretch = std::max(1, kBlocksPerStretch / reachable.blocks_per_layer());
  int64_t charged = reachable.blocks_stepped();
  const auto is_time_to_pause = [&] {
    return context.spend(
        (reachable.blocks_stepped() - std::exchange(charged, reachable.blocks_stepped())) / kBlocksPerUnit + 1);
  };

  Progress progress = reachable.spread(0);
  for (int32_t reported = -1;; progress = reachable.spread(context.listener != nullptr ? 1 : stretch)) {
    if (context.listener != nullptr && std::exchange(reported, reachable.minute()) != reachable.minute()) {
      context.spend(report_layer(*context.listener, search, reachable));
    }
    if (progress != Progress::Running) break;
    if (is_time_to_pause()) {
      search.stats = stats_at(reachable, reachable.minute());
      co_await context.pause();
    }
  }
  const size_t first = walker.minute - search.start.minute;
  const int32_t minutes = reachable.minute() - walker.minute + 1;
  const int32_t began = std::exchange(walker.minute, reachable.minute());
  const auto start_again = [&] {
    walker.minute = began;
    return Progress::Running;
  };
  if (progress == Progress::Exhausted && reachable.is_unverified()) co_return start_again();
  if (progress != Progress::Found) co_return progress;

  search.path.truncate(first);
  if (!search.path.make_room(minutes + 1)) co_return Progress::OutOfMemory;
  search.path.truncate(first + minutes);
  for (bool done = false; !done;) {
    done = reachable.walk_back(stretch, &search.path[first]);
    if (is_time_to_pause()) {
      search.stats = stats_at(reachable, walker.minute);
      co_await context.pause();
    }
  }
  if (reachable.is_unverified()) co_return start_again();
  walker = search.valley.moved(walker, search.valley.goal_of(walker.leg));
  search.path.push_in_room(walker.cell);
  search.arrivals.push_back(walker.minute);
  co_return progress;
}

Task<Progress> search_by_minutes(Context& context, Search& search) {
  const Valley& valley = search.valley;
  // A gap in a corner has no door in the tables.
  for (const Point gap : {valley.entrance, valley.exit}) {
    if (gap.x == 0 || gap.x == valley.extent.width - 1) co_return Progress::Exhausted;
  }
  WeatherTables tables(valley, context.memory);
  if (!tables.allocate()) co_return Progress::OutOfMemory;
  for (int strip = 0; strip < tables.strips; ++strip) {
    tables.fill_strip(strip);
    if (context.spend(tables.tall / 2)) co_await context.pause();
  }
  tables.wrap_rows();

  ReachableSet reachable(valley, tables, context.memory);
  Walker walker = search.start;
  Progress progress = Progress::Found;
  while (progress == Progress::Found && walker.leg < search.legs) {
    search.furthest_leg = walker.leg;
    progress = co_await cross(context, search, reachable, walker, context.listener == nullptr);
    if (progress == Progress::Running) progress = co_await cross(context, search, reachable, walker, false);
  }
  search.stats = stats_at(reachable, walker.minute);
  if (progress == Progress::Found) {
    context.record({.type = kFound,
                    .cell = valley.extent.index(walker.cell),
                    .cost = static_cast<float>(walker.minute),
                    .detail = walker.leg});
  }
  co_return progress;
}

}  // namespace

constinit const Algorithm kBitset{{.name = "bitset",
                                   .help = "Expands all reachable cells at once, one minute at a time",
                                   .label = "Bit-parallel BFS",
                                   .steps = "layers",
                                   .solution = "route"},
                                  search_by_minutes};

}  // namespace gridlight::blizzard
