#include "core/path/hierarchies/sector_search.hpp"

namespace gridlight::path {

SectorSearch::SectorSearch(MapTables& map, const Sectors& sectors, EventListener* listener)
    : geometry_(map.geometry),
      sectors_(sectors),
      steps_(map, sectors.plan()),
      store_(map.table<Kept<Store>>().value),
      listener_(listener),
      has_plain_steps_(!sectors.plan().has(kHex | kPortals)) {
  for (int level = 0; level <= sectors.top_level(); ++level) {
    first_slots_[level + 1] = first_slots_[level] + sectors.level(level).grid.area();
  }
  for (const Direction way : kAllDirections)
    node_offsets_[way] = step_of(way).y * (1 << sectors.level(0).bits) + step_of(way).x;
  const CostScale scale(map, sectors.plan());
  least_step_ = scale.step_at(0);
  bucket_bits_ = std::bit_width(scale.step_at(1.0 / 16)) - 1;
}

bool SectorSearch::clear() {
  for (size_t block = 1; block < store_.blocks.size(); ++block) store_.slots[store_.blocks[block].slot] = 0;
  ends_.reset();
  highest_level_ = 0;
  has_room_ = true;
  const uint32_t slots = first_slots_[sectors_.top_level() + 1];
  return store_.blocks.assign_zeros(1) && store_.nodes.assign_zeros(1) && store_.targets.assign_zeros(1) &&
         (store_.slots.size() == slots || store_.slots.assign_zeros(slots));
}

// A cell outside the squares keeps a cost of 0, so no path improves it.
bool SectorSearch::add_block(int level, uint32_t sector, Squares squares) {
  const SectorLevel& layer = sectors_.level(level);
  const uint32_t count = level == 0 ? 1U << 2 * layer.bits : layer.entries[sector].size();
  if (store_.slots[slot_of(level, sector)] == 0) {
    const uint32_t first = store_.nodes.size();
    if (!store_.nodes.make_room(count) || !store_.blocks.push({slot_of(level, sector), first, 0})) return false;
    store_.slots[slot_of(level, sector)] = store_.blocks.size() - 1;
    store_.nodes.truncate(first + count);
    if (level == 0 && squares != kEverySquare) {
      std::memset(store_.nodes.data() + first, 0, count * sizeof(Node));
    } else {
      std::fill_n(store_.nodes.data() + first, count, Node{.cost = kUnreached, .level = static_cast<uint32_t>(level)});
    }
  }
  if (level != 0 || squares == kEverySquare) return true;
  const int side = 1 << (layer.bits - 2);
  for (; squares != 0; squares &= squares - 1) {
    const int square = std::countr_zero(squares);
    Node* row = store_.nodes.data() + first_node(0, sector) + (square / 4 * side * 4 + square % 4) * side;
    for (int y = 0; y < side; ++y, row += 4 * side) {
      for (int x = 0; x < side; ++x) row[x].cost = kUnreached;
    }
  }
  return true;
}

bool SectorSearch::add_contents(int level, uint32_t sector, Squares squares) {
  if (level <= 1) return add_block(0, sector, squares);
  const SectorLevel& layer = sectors_.level(level);
  const SectorLevel& below = sectors_.level(level - 1);
  highest_level_ = std::max(highest_level_, level - 1);
  below.for_each_in(layer.box_of(sector).within(geometry_.extent), [&](uint32_t part) {
    const Box box = below.box_of(part);
    if ((layer.square_of({box.left, box.top}) & squares) != 0) has_room_ &= add_block(level - 1, part);
  });
  return has_room_;
}

void SectorSearch::cover_map(Point start, Point goal) {
  ends_ = {start, goal};
  highest_level_ = sectors_.top_level();
}

// A sector is seen whole unless it holds an end or touches one that does.
int SectorSearch::level_for(Point at) const {
  int level = sectors_.top_level();
  const auto is_near = [&](Point end) {
    const int bits = sectors_.level(level).bits;
    return longer_side({(at.x >> bits) - (end.x >> bits), (at.y >> bits) - (end.y >> bits)}) <= 1;
  };
  while (level > 0 && ends_ && std::ranges::any_of(*ends_, is_near)) --level;
  return level;
}

[[gnu::always_inline]] inline NodeId SectorSearch::node_at(Cell cell) {
  const Point at = geometry_.point(cell);
  const SectorLevel& layer = sectors_.level(0);
  const uint32_t block = store_.slots[layer.sector_of(at)];
  if (block == 0) return highest_level_ == 0 ? 0 : node_beyond_cells(cell, at);
  const int mask = (1 << layer.bits) - 1;
  return store_.blocks[block].first_node + ((at.y & mask) << layer.bits) + (at.x & mask);
}

// 0 for a cell that is outside the patchwork, or is no entry of the sector that holds it.
[[gnu::noinline]] NodeId SectorSearch::node_beyond_cells(Cell cell, Point at) {
  if (ends_) {
    const int level = level_for(at);
    has_room_ &= add_block(level, sectors_.level(level).sector_of(at));
    if (level == 0) return has_room_ ? node_at(cell) : 0;
  }
  for (int level = 1; level <= highest_level_; ++level) {
    const uint32_t sector = sectors_.level(level).sector_of(at);
    const uint32_t block = store_.slots[slot_of(level, sector)];
    if (block == 0) continue;
    const auto entries = sectors_.level(level).entries[sector];
    uint32_t place = 0;
    for (const Cell entry : entries) place += entry < cell ? 1 : 0;
    return place < entries.size() && entries[place] == cell ? store_.blocks[block].first_node + place : 0;
  }
  return 0;
}

[[gnu::cold]] Event SectorSearch::event_at(int32_t type, NodeId id) const {
  const Node& node = store_.nodes[id];
  const auto shown = [](Cost cost) { return static_cast<float>(as_double(cost) / kDecimalUnit); };
  return {.type = type,
          .node = first_event_node + static_cast<int32_t>(node.cell),
          .parent = node.parent == id ? -1 : first_event_node + static_cast<int32_t>(store_.nodes[node.parent].cell),
          .cell = static_cast<int32_t>(node.cell),
          .cost = shown(node.cost),
          .estimate = heuristic_ != nullptr ? shown(heuristic_->not_inlined(node.cell)) : 0,
          .waiting = static_cast<int32_t>(counts.reached - counts.expanded),
          .detail = static_cast<int32_t>(node.level)};
}

// The cost is less than the node's. A plain search has neither a heuristic nor a listener.
template <bool kIsPlain>
[[gnu::always_inline]] inline void SectorSearch::offer(NodeId from, NodeId to, Cell cell, Cost cost) {
  Node& node = store_.nodes[to];
  const Cost old = node.cost;
  const bool joins = (old == kUnreached) | (node.is_expanded != 0);
  node = {cost, from, cell, node.level, 0};
  counts.reached += joins ? 1 : 0;
  if (!kIsPlain && is_heard(listener_))
    listener_->record(event_at(from == to ? kStart : joins ? kReach : kImprove, to));
  const bool is_guided = !kIsPlain && heuristic_ != nullptr;
  if (!is_guided && !joins && (cost & coarse_mask_) == (old & coarse_mask_)) return;
  has_room_ &= store_.queue.push({is_guided ? cost + heuristic_->not_inlined(cell) : cost & coarse_mask_, --tie_, to});
}

bool SectorSearch::begin(Cell start, Cell goal, const Estimate* heuristic) {
  heuristic_ = heuristic;
  goal_ = node_at(goal);
  coarse_mask_ = ~(std::bit_floor(least_step_) - 1);
  return start_at(start);
}

bool SectorSearch::flood(Cell start, Cost least_step) {
  for (size_t id = 1; id < store_.nodes.size(); ++id) store_.nodes[id].cost = kUnreached;
  coarse_mask_ = ~(std::bit_floor(least_step) - 1);
  return start_at(start) && advance(INT32_MAX) != Progress::OutOfMemory;
}

bool SectorSearch::start_at(Cell start) {
  tie_ = UINT64_MAX;
  counts = {};
  const NodeId first = node_at(start);
  const Cost priority = heuristic_ != nullptr ? heuristic_->not_inlined(start) : 0;
  if (!has_room_ || !store_.queue.restart(bucket_bits_, priority, Ties::LastIn)) return false;
  offer<false>(first, first, start, 0);
  return has_room_;
}

void SectorSearch::expand_entry(NodeId id) {
  const Node node = store_.nodes[id];
  const SectorLevel& layer = sectors_.level(node.level);
  const uint32_t sector = layer.sector_of(geometry_.point(node.cell));
  const uint32_t block = store_.slots[slot_of(node.level, sector)];
  const auto exits = layer.exits[sector];
  if (store_.blocks[block].first_target == 0) {
    has_room_ &= store_.targets.make_room(exits.size());
    if (!has_room_) return;
    store_.blocks[block].first_target = store_.targets.size();
    for (const SectorExit& exit : exits) store_.targets.push_in_room(node_at(exit.to));
  }
  const NodeId* const targets = store_.targets.data() + store_.blocks[block].first_target;
  const float* const costs = layer.costs[sector].data() + (id - store_.blocks[block].first_node) * exits.size();
  const Node* const nodes = store_.nodes.data();
  const auto cost_by = [&](size_t exit) { return node.cost + static_cast<int64_t>(costs[exit]); };
  // Which exits improve their nodes is a coin toss, so they are picked out with no branch, 32 at a time.
  for (size_t first = 0; first < exits.size(); first += 32) {
    uint32_t improving = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    for (size_t i = first; i < std::min(first + 32, exits.size()); ++i) {
      improving |= static_cast<uint32_t>(cost_by(i) < nodes[targets[i]].cost) << (i - first);
    }
    for (; improving != 0; improving &= improving - 1) {
      const size_t i = first + std::countr_zero(improving);
      if (cost_by(i) < nodes[targets[i]].cost) offer<false>(id, targets[i], exits[i].to, cost_by(i));
    }
  }
}

template <bool kIsPlain>
Progress SectorSearch::expand(int limit) {
  const int bits = sectors_.level(0).bits;
  const uint32_t mask = (1U << bits) - 1;
  for (; limit > 0; --limit) {
    if (!has_room_) return Progress::OutOfMemory;
    if (store_.queue.empty()) return Progress::Exhausted;
    const NodeId id = store_.queue.pop().id;
    const Node node = store_.nodes[id];
    if (node.is_expanded != 0) continue;
    store_.nodes[id].is_expanded = 1;
    ++counts.expanded;
    if (!kIsPlain && is_heard(listener_)) listener_->record(event_at(kTake, id));
    if (id == goal_) return Progress::Found;
    if (node.level != 0) {
      expand_entry(id);
      continue;
    }
    const Point at = geometry_.point(node.cell);
    const bool is_inner = ((at.x + 1) & mask) > 1 && ((at.y + 1) & mask) > 1 && at.x < geometry_.extent.width - 1 &&
                          at.y < geometry_.extent.height - 1;
    if (kIsPlain && is_inner) {
      const Node* const here = store_.nodes.data() + id;
      steps_.for_each<Steps::kUniform>(node.cell, 0, [&](Cell to, Cost step, int way) __attribute__((always_inline)) {
        if (node.cost + step < here[node_offsets_[way]].cost)
          offer<true>(id, id + node_offsets_[way], to, node.cost + step);
      });
    } else {
      steps_.for_each<Steps::kNoTurns>(node.cell, 0,
                                       [&](Cell to, Cost step, int /*way*/) __attribute__((always_inline)) {
                                         const NodeId next = node_at(to);
                                         if (node.cost + step < store_.nodes[next].cost)
                                           offer<kIsPlain>(id, next, to, node.cost + step);
                                       });
    }
  }
  return Progress::Running;
}

Progress SectorSearch::advance(int limit) {
  const bool is_plain = has_plain_steps_ && heuristic_ == nullptr && !is_heard(listener_);
  return is_plain ? expand<true>(limit) : expand<false>(limit);
}

SectorSearch::Passage SectorSearch::passage_to(int level, const SectorExit& exit) {
  double least = kNoPassage;
  NodeId id = 0;
  const auto consider = [&](NodeId last, float onward) {
    const Cost cost = store_.nodes[last].cost;
    if (cost == kUnreached || as_double(cost) + onward >= least) return;
    least = as_double(cost) + onward;
    id = last;
  };
  if (level == 1) {
    consider(node_at(exit.from), exit.cost);
  } else {
    const SectorLevel& below = sectors_.level(level - 1);
    const uint32_t sector = below.sector_of(geometry_.point(exit.from));
    const auto exits = below.exits[sector];
    size_t place = 0;
    while (exits[place].from != exit.from || exits[place].to != exit.to) ++place;
    for (size_t entry = 0; entry < below.entries[sector].size(); ++entry) {
      consider(first_node(level - 1, sector) + entry, below.costs[sector][entry * exits.size() + place]);
    }
  }
  Squares route = 0;
  for (NodeId later = 0; id != later; later = std::exchange(id, store_.nodes[id].parent)) {
    route |= sectors_.level(level).square_of(geometry_.point(store_.nodes[id].cell));
  }
  return {static_cast<float>(least), route};
}

void SectorSearch::list_path(std::vector<Waypoint>& path) const {
  path.clear();
  for (NodeId id = goal_, later = 0; id != later; later = std::exchange(id, store_.nodes[id].parent)) {
    const Node& node = store_.nodes[id];
    const Point at = geometry_.point(node.cell);
    const SectorLevel& layer = sectors_.level(node.level);
    Squares route = layer.square_of(at);
    if (node.level != 0) {
      const uint32_t sector = layer.sector_of(at);
      const auto exits = layer.exits[sector];
      const size_t row = (id - first_node(node.level, sector)) * exits.size();
      for (size_t i = 0; i < exits.size(); ++i) {
        if (exits[i].to == path.back().cell) route |= layer.routes[sector][row + i];
      }
    }
    path.push_back({node.cell, static_cast<int>(node.level), route});
  }
}

}  // namespace gridlight::path
