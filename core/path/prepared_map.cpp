#include "core/path/prepared_map.hpp"

namespace gridlight::path {
namespace {

// Tables beside those that an algorithm names in `prepares`.
constexpr uint32_t kStepTable = kLandmarks << 1;
constexpr uint32_t kCheapestCell = kLandmarks << 2;
constexpr uint32_t kStrictMoves = kLandmarks << 3;

}  // namespace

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

std::array<Table*, 12> PreparedMap::tables() {
  return {&open_bits,  &strict_moves, &other_moves,     &table,           &bounds,          &labels,
          &least_cost, &landmarks,    &step_tables_[0], &step_tables_[1], &step_tables_[2], &step_tables_[3]};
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

// The jump table is made from the strict moves, whatever the plan's are.
uint32_t PreparedMap::tables_missing(const Plan& plan) {
  uint32_t needed = plan.algorithm->info.prepares;
  if (plan.uses_step_table()) needed = (needed & kLandmarks) | kStepTable | (plan.has(kCosts) ? kCheapestCell : 0);
  if ((needed & kJumpTable) != 0) needed = (needed & ~kMoves) | kStrictMoves;
  if ((needed & kLandmarks) != 0) needed = landmarks.serve(plan) ? needed & ~kLandmarks : needed | kMoves;
  const Moves& steps = moves(plan.steps.diagonal);
  if (steps.ready && steps.rule == plan.steps.diagonal) needed &= ~kMoves;
  if (open_bits.ready) needed &= ~kBitRows;
  if (strict_moves.ready) needed &= ~kStrictMoves;
  if (table.ready) needed &= ~kJumpTable;
  if (bounds.ready) needed &= ~kGoalBounds;
  if (least_cost.ready) needed &= ~kCheapestCell;
  if ((needed & kStepTable) != 0 && step_table(plan.steps).ready) needed &= ~kStepTable;
  return needed;
}

bool PreparedMap::is_prepared(const Plan& plan) { return changes_.are_mended() && tables_missing(plan) == 0; }

Task<bool> PreparedMap::prepare_tables(Context& context, const Plan& plan, Preparation& progress) {
  if (!changes_.are_mended()) co_await changes_.mend(context);
  EventListener* const listener = plan.shows_preprocessing ? context.listener : nullptr;
  const uint32_t missing =
      tables_missing(plan) | (listener != nullptr ? plan.algorithm->info.prepares & kJumpTable : 0);
  const auto lacks = [&](uint32_t which) { return (missing & which) != 0; };
  bool done = true;
  if (lacks(kStepTable)) {
    done = step_table(plan.steps).prepare();
    ++step_tables_made_;
  }
  if (done && lacks(kCheapestCell)) done = co_await least_cost.prepare(context, progress);
  if (done && lacks(kBitRows)) done = co_await open_bits.prepare(context, progress);
  if (done && lacks(kMoves)) done = co_await moves(plan.steps.diagonal).prepare(context, plan.steps.diagonal, progress);
  if (done && lacks(kStrictMoves) && !strict_moves.ready) {
    done = co_await strict_moves.prepare(context, Diagonal::Strict, progress);
  }
  if (done && lacks(kJumpTable)) done = co_await table.prepare(context, listener, progress);
  if (done && lacks(kGoalBounds)) done = co_await bounds.prepare(context, strict_moves, table, progress);
  // A listener is told of the landmarks in the start's region.
  if (done && (lacks(kLandmarks) || (plan.uses_landmarks() && context.listener != nullptr))) {
    done = co_await labels.prepare(context, plan.steps);
  }
  if (done && lacks(kLandmarks)) done = co_await landmarks.prepare(context, *this, plan, progress);
  progress = {};
  co_return done;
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
