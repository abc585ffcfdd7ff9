#include "core/agents/crowd.hpp"

#include "core/grid/direction.hpp"

namespace gridlight::agents {
namespace {

// What a step may spend on fields that an edit has made stale but that still lead somewhere: some 0.3 ms.
constexpr int64_t kRefreshWork = 3000;
// A unit that has made no progress for so many steps comes before a stream through a corridor.
constexpr int32_t kPatience = 256;
constexpr int32_t kPromotion = 24;
// For so many steps without progress, a unit goes on pushing into those that rest around its goal.
constexpr int32_t kJostling = 6;

}  // namespace

Crowd::Crowd(const Map& map, uint64_t seed, uint64_t memory_limit)
    : memory_(memory_limit),
      meter_(memory_),
      graph_(map, meter_),
      no_guards_(meter_),
      distances_(graph_, meter_),
      pibt_(graph_, no_guards_, distances_, meter_, seed),
      random_(~seed) {}

Expected<std::unique_ptr<Crowd>> Crowd::open(const Map& map, uint64_t seed, uint64_t memory_limit) {
  if (auto checked = check_map(map); !checked) return failure(checked);
  std::unique_ptr<Crowd> crowd(new Crowd(map, seed, memory_limit));
  Context context(crowd->memory_);
  Task<bool> reading = crowd->graph_.read(context);
  for (context.start(reading); !context.advance(INT32_MAX);) {
  }
  if (!reading.result() || !crowd->pibt_.prepare()) return crowd->out_of_memory();
  return crowd;
}

// A field that was being worked out may have gaps, so all begin again.
Refusal Crowd::out_of_memory() {
  for (const Pibt::Walker& walker : walkers_) distances_.release(walker.field);
  for (const Pibt::Walker& walker : walkers_) distances_.reset(walker.field, goals_[walker.field].cell, walker.at);
  meter_.out_of_memory = false;
  return refuse("the crowd needs more memory than its limit allows");
}

Expected<size_t> Crowd::slot_of(int32_t id) const {
  const auto found = std::ranges::lower_bound(units_, id, {}, &Unit::id);
  if (found == units_.end() || found->id != id)
    return bad_input({}, concat({"the id ", id}), "that of a unit in the crowd");
  return found - units_.begin();
}

Expected<int32_t> Crowd::acquire(Point goal, Vertex from) {
  // A goal may be a wall, such as a door that is shut: the unit waits until it opens.
  if (!graph_.map.extent.contains(goal)) return Refusal(check_floor(graph_.map, goal, "a goal").error());
  const Vertex cell = graph_.vertex(goal);
  auto found = std::ranges::find_if(goals_, [cell](const Goal& each) { return each.users > 0 && each.cell == cell; });
  if (found == goals_.end()) found = std::ranges::find(goals_, 0, &Goal::users);
  if (found == goals_.end()) found = goals_.insert(found, Goal{});
  const auto field = static_cast<int32_t>(found - goals_.begin());
  if (found->users == 0) {
    *found = {cell, 0, false};
    if (!distances_.reset(field, cell, from)) return out_of_memory();
  }
  ++found->users;
  distances_.at(field, from);
  if (!meter_.out_of_memory) return field;
  let_go(field);
  return out_of_memory();
}

void Crowd::let_go(int32_t field) {
  if (--goals_[field].users == 0) distances_.release(field);
}

Expected<int32_t> Crowd::add(Point start, Point goal) {
  if (!graph_.map.is_open(start)) return Refusal(check_floor(graph_.map, start, "a start").error());
  const Vertex at = graph_.vertex(start);
  if (const auto there = std::ranges::find(walkers_, at, &Pibt::Walker::at); there != walkers_.end()) {
    return bad_input(
        {}, concat({"a start at ", cell_text(start), ", where unit ", units_[there - walkers_.begin()].id, " is"}),
        "a free cell");
  }
  if (size() == kMaxAgents) return bad_input({}, "yet another unit", concat({"at most ", kMaxAgents, ", the limit"}));
  auto field = acquire(goal, at);
  if (!field) return field;
  seniority_.push_back(static_cast<uint16_t>(size()));
  units_.push_back({next_id_});
  walkers_.push_back({*field, at, false});
  return next_id_++;
}

Expected<void> Crowd::set_goal(int32_t id, Point goal) {
  auto slot = slot_of(id);
  if (!slot) return failure(slot);
  Pibt::Walker& walker = walkers_[*slot];
  auto field = acquire(goal, walker.at);
  if (!field) return failure(field);
  if (*field != walker.field) {
    units_[*slot] = {id};
    walker.is_resting = false;
  }
  let_go(std::exchange(walker.field, *field));
  return {};
}

Expected<void> Crowd::remove(int32_t id) {
  auto slot = slot_of(id);
  if (!slot) return failure(slot);
  let_go(walkers_[*slot].field);
  units_.erase(units_.begin() + static_cast<ptrdiff_t>(*slot));
  walkers_.erase(walkers_.begin() + static_cast<ptrdiff_t>(*slot));
  std::erase(seniority_, *slot);
  for (uint16_t& other : seniority_) other -= other > *slot ? 1 : 0;
  return {};
}

Expected<Point> Crowd::position(int32_t id) const {
  auto slot = slot_of(id);
  if (!slot) return failure(slot);
  return graph_.point(walkers_[*slot].at);
}

void Crowd::cell_changed(Point cell) {
  graph_.read_around(cell);
  for (int32_t field = 0; field < std::ssize(goals_); ++field) {
    Goal& goal = goals_[field];
    const auto is_known = [&](Point at) {
      return graph_.map.extent.contains(at) && distances_.peek(field, graph_.vertex(at)) != kFar;
    };
    const auto is_known_beside = [&](Direction way) { return is_known(cell + step_of(way)); };
    if (goal.users == 0 || goal.is_stale) continue;
    goal.is_stale = is_known(cell) || std::ranges::any_of(kStraightDirections, is_known_beside);
  }
}

bool Crowd::has_descent(const Pibt::Walker& walker) {
  const int32_t own = distances_.at(walker.field, walker.at);
  for (Sides sides = graph_.exits(walker.at); sides != 0; sides &= sides - 1) {
    if (distances_.at(walker.field, graph_.beside(walker.at, sides)) < own) return true;
  }
  return false;
}

// A stale field never leads through a wall, so it may serve a little longer. One that has led its unit up to a new wall
// is worked out again at once, and the others in turn.
void Crowd::refresh_fields() {
  const auto refresh = [this](size_t slot) {
    const Pibt::Walker& walker = walkers_[slot];
    Goal& goal = goals_[walker.field];
    goal.is_stale = false;
    if (distances_.reset(walker.field, goal.cell, walker.at)) distances_.at(walker.field, walker.at);
  };
  const int64_t stop = meter_.work + kRefreshWork;
  for (size_t slot = 0; slot < size(); ++slot) {
    const Pibt::Walker& walker = walkers_[slot];
    if (goals_[walker.field].is_stale && !walker.is_resting && !has_descent(walker)) refresh(slot);
  }
  const int64_t least = meter_.work + 1;
  for (size_t turn = 0; turn < size() && meter_.work < std::max(stop, least); ++turn) {
    next_refreshed_ = (next_refreshed_ + 1) % size();
    if (goals_[walkers_[next_refreshed_].field].is_stale) refresh(next_refreshed_);
  }
}

bool Crowd::rests(const Unit& unit, const Pibt::Walker& walker) {
  const int32_t own = distances_.at(walker.field, walker.at);
  if (!graph_.is_floor(walker.at)) return graph_.exits(walker.at) == 0;
  if (own == 0 || own == kFar) return true;
  // Those with one goal would otherwise stop in a line, so each pushes in until it is where open ground would hold all.
  const int32_t users = goals_[walker.field].users;
  const bool is_near = 2 * int64_t{own} * (own - 1) + 1 < users;
  if (users == 1 || !(is_near || walker.is_resting || unit.stalled > kJostling)) return false;
  for (Sides sides = graph_.exits(walker.at); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(walker.at, sides);
    if (distances_.at(walker.field, next) >= own) continue;
    const int32_t other = pibt_.occupant(next);
    if (other < 0 || walkers_[other].field != walker.field || !walkers_[other].is_resting) return false;
  }
  return true;
}

// By seniority alone, two streams would push each other back out of a corridor in turn. So a unit that is getting on in
// one keeps its right of way. That takes a new nearest distance each time, so it cannot go on for ever.
void Crowd::rank_units() {
  order_.clear();
  for (const bool resting : {false, true}) {
    for (const uint16_t slot : seniority_) {
      if (walkers_[slot].is_resting == resting) order_.push_back(slot);
    }
  }
  seniority_.swap(order_);
  // Around a dead end, fixed priorities can repeat the same moves for ever. So now and then a stalled unit is promoted.
  order_.clear();
  for (size_t place = 0; place < size(); ++place) {
    if (units_[seniority_[place]].stalled > kPromotion) order_.push_back(static_cast<uint16_t>(place));
  }
  if (!order_.empty() && random_.chance(0.2)) {
    const auto promoted = seniority_.begin() + order_[random_.below(static_cast<int32_t>(order_.size()))];
    std::rotate(seniority_.begin(), promoted, promoted + 1);
  }
  order_.clear();
  for (const uint16_t slot : seniority_) {
    if (units_[slot].stalled > kPatience) order_.push_back(slot);
  }
  for (const uint16_t slot : seniority_) {
    if (units_[slot].stalled == 0 && !walkers_[slot].is_resting &&
        std::popcount(graph_.links(walkers_[slot].at)) <= 2) {
      order_.push_back(slot);
    }
  }
  // PIBT skips a unit that has chosen already.
  order_.insert(order_.end(), seniority_.begin(), seniority_.end());
}

Expected<int32_t> Crowd::step() {
  refresh_fields();
  pibt_.begin(walkers_, 0);
  for (size_t slot = 0; slot < size(); ++slot) {
    Pibt::Walker& walker = walkers_[slot];
    Unit& unit = units_[slot];
    pibt_.set_resting(static_cast<int32_t>(slot), rests(unit, walker));
    const int32_t distance = distances_.peek(walker.field, walker.at);
    unit.stalled = distance < unit.nearest || walker.is_resting ? 0 : std::min(unit.stalled, kPatience) + 1;
    unit.nearest = std::min(unit.nearest, distance);
  }
  rank_units();
  pibt_.choose(order_);
  pibt_.end();
  if (meter_.out_of_memory) return out_of_memory();
  int32_t travelling = 0;
  for (Pibt::Walker& walker : walkers_) {
    const bool has_stayed = std::exchange(walker.at, walker.next) == walker.next;
    if (walker.at != goals_[walker.field].cell && !(has_stayed && walker.is_resting)) ++travelling;
  }
  return travelling;
}

}  // namespace gridlight::agents
