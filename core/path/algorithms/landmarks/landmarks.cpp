#include "core/path/algorithms/landmarks/landmarks.hpp"

#include "core/path/algorithms/landmarks/landmark_flood.hpp"
#include "core/path/movement/cost_scale.hpp"
#include "core/path/tables/region_labels.hpp"

namespace gridlight::path {
namespace {

constexpr int32_t kCellsAtOnce = 4096;

// By cell: the table, the floods that make it, the labels, and a search's nodes.
constexpr uint64_t bytes_a_cell(int lanes, int axes = 1) { return axes * (lanes * sizeof(uint16_t) + 10) + 14; }

// They take longer to build than a single search would gain.
int axes_for(const MapTables& map, const Plan& plan) {
  const int axes = plan.has(kNoDiagonals) && !plan.has(kHex) ? 2 : 4;
  return plan.turn_cost > 0 && !plan.low_memory && map.fits_limit(bytes_a_cell(kMostLandmarks / 2, axes)) ? axes : 1;
}

Plan without_turns(Plan plan) {
  plan.turn_cost = 0;
  return plan;
}

// Few enough on a small map to tell apart in a picture.
int count_for(const MapTables& map, int axes) {
  const int most = axes < 4 && map.fits_limit(bytes_a_cell(kMostLandmarks, axes)) ? kMostLandmarks : kMostLandmarks / 2;
  return std::clamp(static_cast<int>(std::sqrt(map.map.extent.area())) / 8, 4, most);
}

// To 1, 2 or 5 times a power of ten, by which the costs that people choose stay whole.
double rounded_down(double number) {
  double power = 10000;
  while (power > number) power /= 10;
  return power * (number >= 5 * power ? 5 : number >= 2 * power ? 2 : 1);
}

}  // namespace

Landmarks::Landmarks(MapTables& owner, const Plan& plan)
    : Table(owner),
      distances(owner.memory()),
      weights(owner.memory()),
      axes(axes_for(owner, plan)),
      count(plan.landmarks != 0 ? plan.landmarks : count_for(owner, axes)),
      lanes(count > 8 ? 16 : 8),
      portals_(plan.portals.begin(), plan.portals.end()),
      plan_(plan) {
  plan_.portals = portals_;
}

bool Landmarks::serves(const Plan& plan) const {
  return plan.steps == plan_.steps && plan.diagonal_cost == plan_.diagonal_cost && plan.turn_cost == plan_.turn_cost &&
         plan.landmarks == plan_.landmarks && std::ranges::equal(plan.portals, portals_);
}

// Digits are exact at any whole scale, and at 5 a diagonal step comes to 1.4. Other costs are scaled by
// their median, so that a few very cheap or very expensive cells do not blur the rest.
double Landmarks::scale_within(double most, const CostBands* bands) const {
  const double median = bands != nullptr ? bands->quantile(0.5) : 1;
  if (axes > 1) most = std::min(most, LandmarkGraph::kLongestEdge / 2.0 / plan_.turn_cost);
  if (axes > 1 && most < 1) return rounded_down(std::min(most, 25 / median));
  if (plan_.has(kRealCosts)) {
    return rounded_down(std::clamp(1.5 * most, 2 / median, std::max(25 / median, 255 / bands->quantile(0.98))));
  }
  if (plan_.has(kNoDiagonals | kHex)) return 1;
  return std::floor(std::clamp(most, 1.0, 5.0));
}

// Each landmark is the cell of its region that is farthest from those before it. A flood from any cell finds the first,
// and tells whether the weights must be coarser for the distances to fit.
Task<bool> Landmarks::update(Context& context, Preparation& progress) {
  auto& labels = owner_.table<RegionLabels>(plan_);
  CostBands* const bands = cost_bands_of(owner_, plan_);
  Moves& out = Moves::of(owner_, plan_);
  Moves& in = Moves::of(owner_, plan_, true);
  const std::array<Table*, 4> sources{&out, &in, &labels, bands};
  for (Table* source : sources) {
    if (source != nullptr && !co_await owner_.update(context, *source, progress)) co_return false;
  }
  const int32_t area = map_.extent.area();
  // A lane with no landmark, and a cell that has yet to open, must bound nothing.
  if (!distances.resize(uint64_t{1} * area * axes * lanes) || !weights.resize(area)) co_return false;
  std::memset(distances.data(), 0xFF, distances.size() * sizeof(uint16_t));
  LandmarkGraph graph(owner_, plan_, out, in, weights.data(), axes);
  LandmarkFlood flood(owner_, graph, labels.regions, !plan_.low_memory);
  if (!flood.allocate()) co_return false;

  double most = INFINITY;
  for (int lane = -1; lane < count; ++lane) {
    progress.reach("landmarks", lane + 1, count + 1);
    const double former = std::exchange(scale, scale_within(most, bands));
    for (int32_t cell = 0; (lane < 0 || scale != former) && cell < area; cell += kCellsAtOnce) {
      weigh_cells(map_, scale, cell, {&weights[cell], static_cast<size_t>(std::min(kCellsAtOnce, area - cell))});
      if (context.spend(kCellsAtOnce / 16)) co_await context.pause();
    }
    // A portal does not pay for the cell that it enters.
    for (const Portal& portal : portals_) weights[geometry_.cell(portal.to)] = 0;
    graph.scale = scale;
    const bool uses_wave = plan_.has(kNoDiagonals) && plan_.is_reversible() && !plan_.has(kHex | kWrap) && axes == 1 &&
                           scale * (bands != nullptr ? bands->quantile(0) : 1) >= 1;
    if (!flood.begin(lane, distances.data(), lanes, uses_wave)) co_return false;
    Progress flooded = Progress::Running;
    while ((flooded = flood.advance(context)) == Progress::Running) co_await context.pause();
    if (flooded == Progress::OutOfMemory) co_return false;
    if (lane < 0) most = scale * (UINT16_MAX / 2.0) / (flood.farthest + 1.0);
  }
  co_return true;
}

bool Landmarks::are_chosen(const MapTables& map, const Plan& plan, bool by_default) {
  if (plan.low_memory) return false;
  if (plan.is_preparing && by_default && map.fits_limit(bytes_a_cell(kMostLandmarks / 2))) return true;
  return is_chosen_for(map, plan) || is_chosen_for(map, without_turns(plan));
}

bool Landmarks::is_chosen_for(const MapTables& map, const Plan& plan) {
  const Landmarks* const table = map.find_table<Landmarks>(plan);
  return table != nullptr && table->is_chosen && table->is_built;
}

// Those that were prepared with no turn cost serve any.
Landmarks& Landmarks::of(const SearchSetup& setup) {
  const Plan& plan = setup.plan;
  const bool borrows = plan.turn_cost > 0 && !plan.is_preparing && !is_chosen_for(setup.map, plan) &&
                       is_chosen_for(setup.map, without_turns(plan));
  return setup.map.table<Landmarks>(borrows ? without_turns(plan) : plan);
}

// A listener is told of the landmarks in the start's region.
void Landmarks::list_tables(const SearchSetup& setup, TableList& tables) {
  if (is_heard(setup.listener)) tables.push_back(&setup.map.table<RegionLabels>(setup.plan));
  Landmarks& table = of(setup);
  // Repairs blur the bounds, so prepare() rebuilds them.
  if (setup.plan.is_preparing && table.is_repaired_) {
    table.plan_.features = setup.plan.features;
    table.plan_.has_decimal_costs = setup.plan.has_decimal_costs;
    table.is_built = table.is_current = table.is_repaired_ = false;
  }
  tables.push_back(&table);
}

SearchSetup Landmarks::added_to(const SearchSetup& setup) {
  Landmarks& table = of(setup);
  const double unit = as_double(CostScale(setup.map, setup.plan).unit) / (2 * table.scale);
  SearchSetup aided = setup;
  aided.landmarks = {table.distances.data(), uint32_t(table.lanes), uint32_t(table.axes), table.weights.data(),
                     Cost(static_cast<int64_t>(unit))};
  if (is_heard(setup.listener)) {
    aided.listener = &table.events_.emplace(*setup.listener, table, setup.map.table<RegionLabels>(setup.plan).regions);
    aided.goal_notice = &table.events_->goal;
  }
  return aided;
}

}  // namespace gridlight::path
