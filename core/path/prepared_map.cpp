#include "core/path/prepared_map.hpp"

namespace gridlight::path {

PreparedMap::PreparedMap(Map source)
    : PreparedMap(std::make_unique<Map>(std::move(source)), nullptr, nullptr, nullptr) {
  serves_many = true;
}

PreparedMap::PreparedMap(const Map& source, MemoryBudget& budget, Map* editable)
    : PreparedMap(nullptr, &source, &budget, editable) {}

PreparedMap::PreparedMap(std::unique_ptr<Map> owned, const Map* source, MemoryBudget* budget, Map* editable)
    : own_map_(std::move(owned)),
      memory_(own_map_ ? own_memory_ : *budget),
      map(own_map_ ? *own_map_ : *source),
      geometry(map.extent),
      editable_(own_map_ ? own_map_.get() : editable),
      counts_(count_cell_kinds(map.walls, map.costs.empty() ? nullptr : map.costs.data(),
                               map.exits.empty() ? nullptr : map.exits.data())) {}

std::array<Table*, 11> PreparedMap::tables() {
  return {&open_bits,  &strict_moves,    &other_moves,     &table,           &bounds,         &labels,
          &least_cost, &step_tables_[0], &step_tables_[1], &step_tables_[2], &step_tables_[3]};
}

uint32_t PreparedMap::features() const {
  uint32_t found = 0;
  if (counts_.costly > 0) found |= kCosts;
  if (counts_.real > 0) found |= kRealCosts;
  if (counts_.edged > 0) found |= kThinWalls;
  if (counts_.arrows > 0) found |= kOneWayCells;
  return found;
}

StepTable& PreparedMap::step_table(const StepRules& rules) {
  for (StepTable& steps : step_tables_) {
    if (steps.ready && steps.rules == rules) return steps;
  }
  StepTable& steps = step_tables_[step_tables_made_ % step_tables_.size()];
  steps.drop();
  steps.rules = rules;
  return steps;
}

bool PreparedMap::is_prepared(const Plan& plan) {
  if (plan.uses_step_table()) return step_table(plan.steps).ready && (least_cost.ready || !plan.has(kCosts));
  const uint32_t needed = plan.algorithm->info.prepares;
  const Moves& steps = moves(plan.steps.diagonal);
  return ((needed & kBitRows) == 0 || open_bits.ready) &&
         ((needed & kMoves) == 0 || (steps.ready && steps.rule == plan.steps.diagonal)) &&
         ((needed & kJumpTable) == 0 || table.ready) && ((needed & kGoalBounds) == 0 || bounds.ready);
}

Task<bool> PreparedMap::prepare_tables(Context& context, const Plan& plan, Preparation& progress) {
  bool prepared = true;
  if (plan.uses_step_table()) {
    StepTable& steps = step_table(plan.steps);
    step_tables_made_ += steps.ready ? 0 : 1;
    prepared = steps.prepare();
    if (prepared && plan.has(kCosts) && !least_cost.ready) prepared = co_await least_cost.prepare(context, progress);
  } else {
    const uint32_t needed = plan.algorithm->info.prepares;
    Moves& steps = moves(plan.steps.diagonal);
    EventListener* const listener = plan.shows_preprocessing ? context.listener : nullptr;
    if ((needed & kBitRows) != 0 && !open_bits.ready) prepared = co_await open_bits.prepare(context, progress);
    if (prepared && (needed & kMoves) != 0 && !(steps.ready && steps.rule == plan.steps.diagonal)) {
      prepared = co_await steps.prepare(context, plan.steps.diagonal, progress);
    }
    if (prepared && (needed & kJumpTable) != 0 && (!table.ready || listener != nullptr)) {
      prepared = co_await table.prepare(context, listener, progress);
    }
    if (prepared && (needed & kGoalBounds) != 0 && !bounds.ready) {
      prepared = co_await bounds.prepare(context, strict_moves, table, progress);
    }
  }
  progress = {};
  co_return prepared;
}

bool PreparedMap::drop_tables() {
  const uint64_t before = memory_.used();
  for (Table* each : tables()) each->drop();
  space = SearchSpace(memory_);
  return memory_.used() < before;
}

// A listener has heard the first try, and could make no sense of another.
bool PreparedMap::make_room(const Context& context, bool was_retry) {
  drop_tables();
  return serves_many && !was_retry && context.listener == nullptr;
}

}  // namespace gridlight::path
