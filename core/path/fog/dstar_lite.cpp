#include "core/path/fog/dstar_lite.hpp"

#include "core/path/fog/events.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

using Costs = DstarMemory::Costs;
constexpr Cost kNoPath = DstarMemory::kNoPath;

// Costs keep one unit, whatever kinds of cell turn up.
Plan own_plan(Plan plan) {
  plan.has_decimal_costs = true;
  plan.weight = 1;
  return plan;
}

// Two nodes that a free portal joined could each keep the other's outdated cost alive.
Cost positive(Cost step) { return std::max<Cost>(step, 1); }

class DstarFinder final : public Finder {
 public:
  explicit DstarFinder(const SearchSetup& setup)
      : plan_(own_plan(setup.plan)),
        map_(setup.map.map),
        geometry_(setup.map.geometry),
        memory_(setup.map.table<DstarMemory>()),
        nodes_(memory_.nodes),
        forward_(setup.map, plan_),
        backward_(setup.map, plan_, true),
        scale_(setup.map, plan_),
        heuristic_(plan_, geometry_, scale_, {}, true),
        tracer_{setup.listener} {}

  bool begin(Point start, std::span<const Point> goals) override {
    counts = {};
    start_ = geometry_.cell(start);
    if (std::exchange(memory_.least_step, 0) == scale_.step_at(0)) {
      heuristic_.aim({&memory_.start, 1});
      memory_.drift += heuristic_.not_inlined(start_);
    } else if (!forget()) {
      return false;
    }
    memory_.start = start;
    heuristic_.aim({&start, 1});
    replace_goals(goals);
    if (!memory_.changed.empty()) review_changes();
    return has_room_;
  }

  Progress advance(Context& context) override {
    while (has_room_) {
      const Costs start = costs_of(start_);
      const bool is_settled = start.g == start.rhs && start.g != kNoPath;
      if (memory_.frontier.empty() || (is_settled && !(memory_.frontier.top() < entry_for(start_)))) {
        if (memory_.resumes) memory_.least_step = scale_.step_at(0);
        if (is_settled) report(kFound, start_);
        return is_settled ? Progress::Found : Progress::Exhausted;
      }
      take(memory_.frontier.pop());
      if (context.spend(4)) return Progress::Running;
    }
    return Progress::OutOfMemory;
  }

  bool trace_back(std::vector<NodeId>& states) override {
    if (!follow_parents(nodes_, start_, states)) return false;
    std::ranges::reverse(states);
    return true;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { forward_.append_path(states, trail); }

 private:
  bool forget() {
    memory_.frontier.clear();
    memory_.changed.clear();
    memory_.goals.clear();
    memory_.frontier_size = 0;
    memory_.drift = 0;
    return nodes_.start_search(geometry_.extent.area());
  }

  Costs costs_of(Cell cell) const { return nodes_.contains(cell) ? nodes_[cell].cost : Costs{kNoPath, kNoPath}; }
  bool is_goal(Cell cell) const { return nodes_[cell].closed; }

  // Among equal priorities a cost that is too low comes first, as it must; then the node nearest the start.
  static uint64_t tie_of(Costs costs) { return costs.g < costs.rhs ? costs.g : ~costs.rhs; }

  DstarMemory::Entry entry_for(Cell cell) const {
    const Costs costs = costs_of(cell);
    return {std::min(costs.g, costs.rhs) + heuristic_.not_inlined(cell) + memory_.drift, tie_of(costs), cell};
  }

  void set_rhs(Cell cell, Cost rhs, Cell next) {
    const Costs old = costs_of(cell);
    if (rhs == kNoPath && old.rhs == kNoPath) return;
    const Slot slot = nodes_.find_or_add(cell);
    has_room_ &= slot.id != kNoNode;
    if (!has_room_) return;
    nodes_[cell].cost = {old.g, rhs};
    nodes_[cell].parent = next;
    if (rhs == old.rhs) return;
    memory_.frontier_size += int{old.g != rhs} - int{old.g != old.rhs};
    if (old.g == rhs) return report(kRestore, cell);
    counts.reached += old.g == old.rhs ? 1 : 0;
    has_room_ &= memory_.frontier.push(entry_for(cell));
    report(rhs == 0 ? int32_t{kStart} : old.g == old.rhs ? kReach : kImprove, cell);
  }

  void review(Cell cell) {
    if (is_goal(cell)) return;
    Cost least = kNoPath;
    Cell next = cell;
    forward_.for_each<Steps::kNoTurns>(cell, 0, [&](Cell to, Cost step, int /*way*/) {
      const Cost onward = costs_of(to).g;
      if (onward == kNoPath || onward + positive(step) >= least) return;
      least = onward + positive(step);
      next = to;
    });
    set_rhs(cell, least, next);
  }

  void replace_goals(std::span<const Point> goals) {
    for (const Point goal : memory_.goals) nodes_[geometry_.cell(goal)].closed = false;
    for (const Point goal : goals) {
      const Cell cell = geometry_.cell(goal);
      set_rhs(cell, 0, cell);
      if (has_room_) nodes_[cell].closed = true;
    }
    for (const Point goal : memory_.goals) review(geometry_.cell(goal));
    memory_.goals.assign(goals.begin(), goals.end());
  }

  // The places from which the unit covers a changed cell, or would after one move.
  void review_changes() {
    const int size = plan_.steps.unit_size;
    while (!memory_.changed.empty()) {
      const Point changed = memory_.changed.pop();
      for (Point gap{0, -size}; gap.y <= 1; ++gap.y) {
        for (gap.x = -size; gap.x <= 1; ++gap.x) review(geometry_.cell(map_.wrapped(changed + gap)));
      }
    }
    for (const Portal& portal : plan_.portals) review(geometry_.cell(portal.from));
  }

  void take(DstarMemory::Entry entry) {
    const Cell cell = entry.cell;
    const Costs costs = costs_of(cell);
    if (costs.g == costs.rhs || entry.tie != tie_of(costs)) return;
    if (const auto current = entry_for(cell); entry < current) {
      has_room_ &= memory_.frontier.push(current);
      return;
    }
    ++counts.expanded;
    if (costs.rhs < costs.g) {
      lower(cell, costs.rhs);
    } else {
      raise(cell, costs.rhs);
    }
  }

  void lower(Cell cell, Cost cost) {
    nodes_[cell].cost.g = cost;
    --memory_.frontier_size;
    report(kTake, cell);
    backward_.for_each<Steps::kNoTurns>(cell, 0, [&](Cell from, Cost step, int /*way*/) {
      if (cost + positive(step) < costs_of(from).rhs) set_rhs(from, cost + positive(step), cell);
    });
  }

  // It goes back on the frontier at the cost that its neighbours offer, and those that relied on it choose again.
  void raise(Cell cell, Cost rhs) {
    --memory_.frontier_size;
    report(kRaise, cell);
    nodes_[cell].cost = {kNoPath, kNoPath};
    set_rhs(cell, rhs, nodes_[cell].parent);
    backward_.for_each<Steps::kNoTurns>(cell, 0, [&](Cell from, Cost /*step*/, int /*way*/) {
      if (nodes_[from].parent == cell) review(from);
    });
  }

  void report(int32_t type, Cell cell) const {
    if (is_deaf(tracer_)) return;
    const Node<Costs> node = nodes_[cell];
    const Cost cost = std::min(node.cost.g, node.cost.rhs);
    tracer_.record({.type = type,
                    .node = static_cast<int32_t>(cell),
                    .parent = node.parent == cell ? -1 : static_cast<int32_t>(node.parent),
                    .cell = static_cast<int32_t>(cell),
                    .cost = cost == kNoPath ? INFINITY : static_cast<float>(scale_.length_of(cost)),
                    .estimate = static_cast<float>(scale_.length_of(heuristic_.not_inlined(cell))),
                    .waiting = memory_.frontier_size});
  }

  const Plan plan_;
  const Map& map_;
  const Geometry& geometry_;
  DstarMemory& memory_;
  PagedNodes<Costs>& nodes_;
  const Steps forward_;
  const Steps backward_;
  const CostScale scale_;
  Estimate heuristic_;  // From the start to a cell.
  MaybeTracer tracer_;
  Cell start_ = 0;
  bool has_room_ = true;
};

void list_tables(const SearchSetup& setup, TableList& tables) {
  const Plan plan = own_plan(setup.plan);
  list_two_way_tables({setup.context, setup.map, plan}, tables);
}

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) { return std::make_unique<DstarFinder>(setup); }

}  // namespace

DstarMemory::DstarMemory(MapTables& owner)
    : Table(owner), nodes(owner.memory()), frontier(owner.memory()), changed(owner.memory()) {
  is_built = is_current = true;
}

bool DstarMemory::cell_changed(const CellChange& change) {
  if (least_step != 0 && !changed.push(change.at)) least_step = 0;
  return true;
}

extern const Algorithm kDstarLite{
    .info = {.name = "dstar-lite",
             .help = "Searches from the goal, and in fog repairs that search when it sees something new",
             .label = "D* Lite",
             .supports = kEveryFeature & ~kTurnCost,
             .prepares = "moves",
             .steps = "repairs"},
    .list_tables = list_tables,
    .make_finder = make_finder,
    .has_own_estimate = true,
    .starts_at_goal = true};

}  // namespace gridlight::path
