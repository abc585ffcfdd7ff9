#include "core/agents/search/sipp.hpp"

#include "core/search/hashed_nodes.hpp"

namespace gridlight::agents {
namespace {

constexpr int kNodeBits = 28;
constexpr uint64_t kNodeMask = (uint64_t{1} << kNodeBits) - 1;
constexpr int64_t kWorkInStretch = 2048;

uint64_t key_of(Vertex vertex, int32_t time) { return static_cast<uint64_t>(vertex) << 32 | time; }

}  // namespace

Sipp::Sipp(const Graph& graph, const Patrols& patrols, Distances& distances, const Reservations& reservations,
           Meter& meter)
    : graph_(graph),
      patrols_(patrols),
      distances_(distances),
      reservations_(reservations),
      meter_(meter),
      nodes_(meter.memory),
      records_(meter.memory),
      frontier_(meter.memory) {}

// For a target other than the agent's goal, the difference of the two distances to the goal is still a lower bound.
int32_t Sipp::estimate(Vertex vertex) {
  const int32_t distance = distances_.at(errand_.agent, vertex);
  if (target_distance_ == 0 || distance == kFar) return distance;
  const Point gap = graph_.point(vertex) - graph_.point(errand_.target);
  return std::max(distance - target_distance_, std::abs(gap.x) + std::abs(gap.y));
}

// Among reservations and guards. It gives up on one that begins after `latest`.
SafeInterval Sipp::safe_from(Vertex vertex, int32_t time, int32_t latest) const {
  if (!patrols_.is_patrolled(vertex)) return reservations_.safe_from(vertex, time);
  for (; time <= latest; ++time) {
    SafeInterval safe = reservations_.safe_from(vertex, time);
    time = std::max(time, safe.begin);
    if (time > latest) break;
    const auto [since, until] = patrols_.gap_around(vertex, time);
    if (until == 0) continue;
    if (time - since >= safe.begin) safe = {time - since + 1, safe.end, kNobody, safe.after};
    if (time + until <= safe.end) safe = {safe.begin, time + until - 1, safe.before, kNobody};
    return safe;
  }
  return {time, kForever};
}

bool Sipp::is_end(const Node& node) const {
  return node.vertex == errand_.target && node.arrival >= errand_.earliest &&
         (!errand_.stays || node.safe.end == kForever);
}

Sipp::Record& Sipp::slot_of(uint64_t key) {
  size_t at = WordHash{}(key) >> (64 - std::countr_zero(records_.size()));
  while (records_[at].search == search_ && records_[at].key != key) at = (at + 1) & (records_.size() - 1);
  return records_[at];
}

bool Sipp::grow_records() {
  Buffer<Record> old(meter_.memory);
  if (!meter_.got(old.assign_zeros(std::max<uint64_t>(256, uint64_t{2} * records_.size())))) return false;
  records_.swap(old);
  for (const Record& record : old) {
    if (record.search == search_) slot_of(record.key) = record;
  }
  return true;
}

// False if an arrival as early is recorded already, or if memory runs out.
bool Sipp::improves(uint64_t key, int32_t arrival) {
  if (2 * record_count_ >= records_.size() && !grow_records()) return false;
  Record& record = slot_of(key);
  if (record.search == search_ && record.arrival <= arrival) return false;
  record_count_ += record.search == search_ ? 0 : 1;
  record = {key, arrival, search_};
  return true;
}

// Once the world has settled, an interval is the same as the one a period before it, which leaves the frontier first.
// It is worth expanding only if it is entered sooner after its beginning, and so every search ends.
bool Sipp::is_worth_expanding(const Node& node) {
  const int32_t begin = node.safe.begin;
  if (slot_of(key_of(node.vertex, begin)).arrival < node.arrival) return false;
  return begin <= settled_ || improves(key_of(node.vertex, kForever + patrols_.phase(begin)), node.arrival - begin);
}

// Of equal f, the nearest to the target comes first, and of those the newest.
bool Sipp::push(const Node& node, int32_t estimate) {
  const uint64_t total = std::max(node.arrival + estimate, finish_);
  const uint64_t key = (total << 16 | estimate) << kNodeBits | (kNodeMask - nodes_.size());
  return meter_.got(nodes_.push(node) && frontier_.push(key));
}

// The first arrival from this time on that swaps with nobody and is not banned. It may be past the interval's end.
int32_t Sipp::first_legal(const Node& from, Vertex to, const SafeInterval& safe, int32_t time) const {
  // To swap, the other must leave that cell and take this one in the same step.
  if (time == safe.begin && time == from.safe.end + 1 &&
      ((safe.before != kNobody && safe.before == from.safe.after) || patrols_.blocks(from.vertex, to, time))) {
    return kForever;
  }
  while (std::ranges::count(errand_.banned, BannedMove{from.vertex, to, time}) > 0) ++time;
  return time;
}

// Adds the first safe interval of `to`, from this time on, that is worth reaching. Its later ones are offered when that
// one leaves the frontier, since a patrolled cell has no last.
void Sipp::offer(int32_t parent, Vertex to, int32_t time) {
  const Node from = nodes_[parent];
  if (time > from.safe.end + 1 || (to == errand_.target && from.vertex == errand_.not_from)) return;
  const int32_t left = estimate(to);
  if (left == kFar) return;
  const int32_t last_new = std::max(from.arrival, settled_) + patrols_.period();
  const int32_t wanted = std::min({from.safe.end + 1, errand_.latest - left, last_new + 1});
  const int32_t latest = std::min(wanted, kMaxTime - left);
  while (time <= latest) {
    const SafeInterval safe = safe_from(to, time, latest);
    if (safe.begin > kForever) return;
    Node node{to, first_legal(from, to, safe, std::max(time, safe.begin)), parent, safe};
    if (node.arrival > latest) break;
    time = safe.end + 1;
    ++meter_.work;
    if (node.arrival > safe.end) continue;
    if (is_end(node)) return static_cast<void>(push(node, 0));
    if (to == errand_.target && safe.end == kForever) {
      const int32_t late = first_legal(from, to, safe, errand_.earliest);
      if (late <= latest) push({to, late, parent, safe}, 0);
    }
    if (improves(key_of(to, safe.begin), node.arrival)) return static_cast<void>(push(node, left));
  }
  if (latest < wanted && time <= kForever) meter_.cut_short = true;
}

void Sipp::begin() {
  nodes_.clear();
  frontier_.clear();
  ++search_;
  record_count_ = 0;
  target_distance_ = distances_.at(errand_.agent, errand_.target);
  settled_ = std::max(reservations_.last_change(), errand_.earliest);
  for (const BannedMove& move : errand_.banned) settled_ = std::max(settled_, move.time);
  finish_ = errand_.earliest;
  if (errand_.stays) finish_ = std::max(finish_, reservations_.safe_from(errand_.target, kForever).begin);
  const SafeInterval safe = safe_from(errand_.start, errand_.departure, errand_.departure);
  const Node start{errand_.start, errand_.departure, -1, safe};
  const int32_t left = estimate(start.vertex);
  if (safe.begin > start.arrival || left == kFar || finish_ > errand_.latest) return;
  if (improves(key_of(start.vertex, safe.begin), start.arrival)) push(start, left);
}

Progress Sipp::advance(EventListener* listener) {
  for (const int64_t stop = meter_.work + kWorkInStretch; meter_.work < stop; ++meter_.work) {
    if (meter_.out_of_memory) return Progress::OutOfMemory;
    if (frontier_.empty()) return Progress::Exhausted;
    const auto index = static_cast<int32_t>(kNodeMask - (frontier_.pop() & kNodeMask));
    const Node node = nodes_[index];
    const bool ends = is_end(node);
    if (!ends && node.parent >= 0 && node.safe.end != kForever) offer(node.parent, node.vertex, node.safe.end + 1);
    if (!ends && !is_worth_expanding(node)) continue;
    ++expanded;
    if (is_heard(listener)) {
      const std::array interval{node.safe.begin, node.safe.end == kForever ? -1 : node.safe.end};
      listener->record({.type = kTake,
                        .node = index,
                        .parent = node.parent,
                        .cell = graph_.cell(node.vertex),
                        .cost = static_cast<float>(node.arrival),
                        .estimate = static_cast<float>(estimate(node.vertex)),
                        .waiting = static_cast<int32_t>(frontier_.size()),
                        .detail = errand_.agent},
                       interval);
    }
    if (ends) {
      found_ = index;
      return Progress::Found;
    }
    for (Sides sides = graph_.exits(node.vertex); sides != 0; sides &= sides - 1) {
      offer(index, graph_.beside(node.vertex, sides), node.arrival + 1);
    }
  }
  return Progress::Running;
}

Task<Progress> Sipp::find(Context& context, Errand errand, EventListener* listener) {
  errand_ = errand;
  begin();
  for (;;) {
    const Progress progress = advance(listener);
    if (meter_.must_pause(context)) co_await context.pause();
    if (progress != Progress::Running) co_return meter_.out_of_memory ? Progress::OutOfMemory : progress;
  }
}

bool Sipp::write_path(Path& path) const {
  int32_t time = arrival();
  if (!meter_.got(path.resize(time - errand_.departure + 1))) return false;
  for (int32_t index = found_; index >= 0; index = nodes_[index].parent) {
    for (; time >= nodes_[index].arrival; --time) path[time - errand_.departure] = nodes_[index].vertex;
  }
  return true;
}

}  // namespace gridlight::agents
