#include "core/blizzard/bitset.hpp"

#include "core/blizzard/solvers/cloud.hpp"

namespace gridlight::blizzard {
namespace {

constexpr int kBlocksPerUnit = 16;  // Of the run's work.
constexpr int kBlocksPerStretch = 1 << 16;

// Returns the work that it took.
int report_layer(Recorder& recorder, const Journey& journey, const Cloud& cloud) {
  const Valley& valley = journey.valley;
  Event event{.type = kLayer,
              .cost = static_cast<float>(cloud.minute()),
              .waiting = cloud.count_cells(),
              .detail = cloud.minute()};
  std::vector<int32_t> payload{journey.furthest_leg};
  if (!recorder.summarising()) {
    payload.resize(1 + (valley.extent.area() + 31) / 32);
    cloud.for_each_cell([&](Point at) {
      const int32_t cell = valley.extent.index(at);
      payload[1 + cell / 32] |= 1 << cell % 32;
      const auto estimate = static_cast<float>(valley.estimate(at, journey.furthest_leg, journey.legs));
      if (event.cell >= 0 && estimate >= event.estimate) return;
      event.cell = cell;
      event.estimate = estimate;
    });
  }
  recorder.record(event, payload);
  return payload.size() > 1 ? event.waiting / 4 + 1 : 1;
}

Value stats_of(const Cloud& cloud, int32_t minutes) {
  return Value::record().set("expanded", cloud.blocks_stepped()).set("minutes", minutes);
}

// Finds the earliest end of the walker's leg, and adds the way there to the path. A gap is safe to wait in, so no later
// end could make a better start for the next leg.
Task<Progress> cross(Run& run, Journey& journey, Cloud& cloud, Walker& walker) {
  if (!cloud.start(walker)) co_return Progress::OutOfMemory;
  const int stretch = std::max(1, kBlocksPerStretch / cloud.blocks_per_layer());
  int64_t charged = cloud.blocks_stepped();
  const auto is_time_to_pause = [&] {
    return run.spend((cloud.blocks_stepped() - std::exchange(charged, cloud.blocks_stepped())) / kBlocksPerUnit + 1);
  };

  Progress progress = cloud.spread(0);
  for (int32_t reported = -1;; progress = cloud.spread(run.recorder != nullptr ? 1 : stretch)) {
    if (run.recorder != nullptr && std::exchange(reported, cloud.minute()) != cloud.minute()) {
      run.spend(report_layer(*run.recorder, journey, cloud));
    }
    if (progress != Progress::Running) break;
    if (is_time_to_pause()) co_await run.pause(stats_of(cloud, cloud.minute()));
  }
  const size_t first = walker.minute - journey.start.minute;
  const int32_t minutes = cloud.minute() - walker.minute + 1;
  walker.minute = cloud.minute();
  if (progress != Progress::Found) co_return progress;

  journey.path.truncate(first);
  if (!journey.path.make_room(minutes + 1)) co_return Progress::OutOfMemory;
  journey.path.truncate(first + minutes);
  for (bool done = false; !done;) {
    done = cloud.walk_back(stretch, &journey.path[first]);
    if (is_time_to_pause()) co_await run.pause(stats_of(cloud, walker.minute));
  }
  walker = journey.valley.moved(walker, journey.valley.goal_of(walker.leg));
  journey.path.push_in_room(walker.cell);
  journey.arrivals.push_back(walker.minute);
  co_return progress;
}

}  // namespace

Task<Progress> spread_cloud(Run& run, Journey& journey) {
  const Valley& valley = journey.valley;
  // A gap in a corner has no door in the forecast.
  for (const Point gap : {valley.entrance, valley.exit}) {
    if (gap.x == 0 || gap.x == valley.extent.width - 1) co_return Progress::Exhausted;
  }
  Forecast forecast(valley, run.memory);
  if (!forecast.allocate()) co_return Progress::OutOfMemory;
  for (int strip = 0; strip < forecast.strips; ++strip) {
    forecast.fill_strip(strip);
    if (run.spend(forecast.tall / 2)) co_await run.pause();
  }
  forecast.wrap_rows();

  Cloud cloud(valley, forecast, run.memory);
  Walker walker = journey.start;
  Progress progress = Progress::Found;
  while (progress == Progress::Found && walker.leg < journey.legs) {
    journey.furthest_leg = walker.leg;
    progress = co_await cross(run, journey, cloud, walker);
  }
  journey.stats = stats_of(cloud, walker.minute);
  if (progress == Progress::Found) {
    run.record({.type = kFound,
                .cell = valley.extent.index(walker.cell),
                .cost = static_cast<float>(walker.minute),
                .detail = walker.leg});
  }
  co_return progress;
}

}  // namespace gridlight::blizzard
