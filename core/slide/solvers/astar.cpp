// A* with partial expansion. A round finds every state whose depth plus bound is the round's `limit_`. Expanding a
// state keeps only the successors of this round, and notes the round in which to expand it again, so nothing is stored
// that will not be expanded, and no state needs a queue entry. The deepest states go first, which ends the last round
// early.
//
// Every state of an earlier round is stored by then, so a new state's depth is final. That still holds when the bound
// is sharpened on the way.
#include "core/slide/algorithms.hpp"
#include "core/slide/packing.hpp"
#include "core/slide/solvers/bound.hpp"
#include "core/slide/solvers/key_set.hpp"
#include "core/slide/solvers/quartet.hpp"

namespace gridlight::slide {
namespace {

// Past this many states a search of few pawns waits on memory, and larger batches let more of those waits overlap.
constexpr int kLargeSearch = 20'000;
constexpr uint32_t kMostSkipped = 2048;

template <class Packing>
class AStar final : public Search {
 public:
  AStar(Workspace& workspace, Bound& bound)
      : workspace_(workspace), bound_(bound), packing_(workspace.board), seen_(workspace.memory) {}

  Progress advance(int expansions) override {
    if (layers_.empty()) return begin();
    if (workspace_.monitor.stats.states + most_successors() > seen_.room()) {
      if (!seen_.enlarge()) return Progress::OutOfMemory;
      refill_depth_ = refill_index_ = 0;
    }
    if (seen_.clear_some()) return Progress::Running;
    if (refill_depth_ < layers_.size()) return refill_some();
    if (depth_ + 1 == layers_.size()) add_layer();
    Layer& layer = layers_[depth_];
    if (is_large()) expansions *= kLargeBatch;
    if (layer.cursor < layer.nodes.size())
      return expand_batch(std::min(expansions, most_successors() / kSides / packing_.count()));
    if (depth_ == 0) return next_round();
    --depth_;
    return Progress::Running;
  }

  bool step_back(Pawns& pawns) override {
    if (found_ == kNoNode) return false;
    const Node& node = layers_[depth_--].nodes[found_];
    packing_.unpack(node.key, pawns);
    found_ = node.parent;
    return true;
  }

 private:
  using Key = Packing::Key;

  static constexpr int kLargeBatch = std::is_same_v<Packing, FourBytes> ? 8 : 1;  // Times the usual size.
  static constexpr int kMostSuccessors = 512 * kLargeBatch;                       // Of one batch.

  struct Node {
    Key key;
    uint32_t parent;     // In the layer above.
    uint32_t resume_at;  // The next round with a successor of it; 0 until it has been expanded.
  };

  // The states of one depth.
  struct Layer {
    Buffer<Node> nodes;
    Buffer<int32_t> numbers;      // In the order found, for the trace.
    uint32_t cursor = 0;          // The nodes before it are done with for this round,
    uint32_t resume_at = kNever;  // and this is the first round that needs one of them.
  };

  struct Successor {
    Key key;
    uint32_t parent;
  };

  bool is_large() const { return workspace_.monitor.stats.states > kLargeSearch; }
  int most_successors() const { return is_large() ? kMostSuccessors : kMostSuccessors / kLargeBatch; }

  [[gnu::noinline]] void add_layer() {
    layers_.push_back({Buffer<Node>(workspace_.memory), Buffer<int32_t>(workspace_.memory)});
    refill_depth_ = kNever;
  }

  [[gnu::cold]] Progress begin() {
    add_layer();
    const Key key = packing_.pack(workspace_.board.start);
    if (!layers_[0].nodes.push({key, kNoNode, 0}) || !layers_[0].numbers.push(0)) return Progress::OutOfMemory;
    workspace_.monitor.count_states(0);
    frontier_size_ = 1;
    limit_ = layers_[0].resume_at = bound_.of(workspace_.board.start);
    report(kStart, 0, 0);
    return limit_ == 0 ? found(0, 0) : next_round();
  }

  [[gnu::cold]] Progress next_round() {
    limit_ = kNever;
    for (const Layer& layer : layers_) limit_ = std::min(limit_, layer.resume_at);
    if (!workspace_.begin_round(limit_, frontier_size_)) return Progress::Exhausted;
    for (uint32_t depth = 0; depth < layers_.size(); ++depth) {
      Layer& layer = layers_[depth];
      if (layer.resume_at > limit_) continue;
      layer.cursor = 0;
      layer.resume_at = kNever;
      depth_ = depth;
    }
    return Progress::Running;
  }

  Progress refill_some() {
    const Buffer<Node>& nodes = layers_[refill_depth_].nodes;
    const uint32_t count = std::min<uint32_t>(nodes.size() - refill_index_, most_successors());
    for (uint32_t i = 0; i < count; ++i) successors_[i].key = nodes[refill_index_++].key;
    seen_.keep_new(std::span(successors_.data(), count));
    if (refill_index_ == nodes.size()) {
      ++refill_depth_;
      refill_index_ = 0;
    }
    return Progress::Running;
  }

  // Lists the successors that belong to this round, and gives the next round that has any.
  [[gnu::noinline]] uint32_t expand(const Key& key, uint32_t index, Successor*& out) {
    const int count = packing_.count();
    const uint32_t wanted = limit_ - depth_ - 1;
    Pawns pawns;
    packing_.unpack(key, pawns);
    std::array<uint32_t, kSides * kMaxPawns> picked;  // The pawn, above the cell that it lands in.
    int picks = 0;
    BySide later = BySide{} + kNever;
    for (int pawn = 0; pawn < count; ++pawn) {
      const BySide landings = workspace_.lanes.landings(pawns, count, pawn);
      const BySide bounds = bound_.after(pawns, count, pawn, landings);
      later = lesser(later, bounds > wanted ? bounds : later);
      for (int side = 0; side < kSides; ++side) {
        picked[picks] = pawn << 16 | landings[side];
        picks += bounds[side] == wanted ? 1 : 0;
      }
    }
    for (int i = 0; i < picks; ++i) *out++ = {packing_.moved(key, pawns, picked[i] >> 16, picked[i] & 0xFFFF), index};
    return std::min(depth_ + 1 + std::min(std::min(later[0], later[1]), std::min(later[2], later[3])), kNever);
  }

  // The same for four pawns, while the table's cap is too far off to matter.
  uint32_t expand_quartet(uint32_t key, uint32_t index, Successor*& out) {
    const auto wanted = static_cast<uint8_t>(limit_ - depth_ - 1);
    const Quartet moves(key, workspace_.lanes, bound_.blockers());
    for (uint32_t picks = lane_bits(moves.bounds == wanted); picks != 0; picks &= picks - 1) {
      *out++ = {moves.keys[std::countr_zero(picks)], index};
    }
    const uint32_t later = moves.least_above(wanted);
    return later == 255 ? kNever : depth_ + 1 + later;
  }

  uint32_t expand_any(const Key& key, uint32_t index, Successor*& out) {
    if constexpr (std::is_same_v<Packing, FourBytes>) {
      if (bound_.blockers().monsters > 0 && limit_ < BlockerTable::kCap) return expand_quartet(key, index, out);
    }
    return expand(key, index, out);
  }

  Progress expand_batch(int expansions) {
    Layer& layer = layers_[depth_];
    int batch_size = 0;
    uint32_t at = layer.cursor;
    uint32_t resume_at = layer.resume_at;
    for (const uint32_t stop = std::min<uint32_t>(layer.nodes.size(), at + kMostSkipped);
         at < stop && batch_size < expansions; ++at) {
      const uint32_t round = layer.nodes[at].resume_at;
      batch_[batch_size] = {at, round != 0};
      batch_size += round <= limit_ ? 1 : 0;
      resume_at = std::min(resume_at, round <= limit_ ? kNever : round);
    }
    Successor* end = successors_.data();
    for (int i = 0; i < batch_size; ++i) {
      Node& node = layer.nodes[batch_[i].index];
      resume_at = std::min(resume_at, node.resume_at = expand_any(node.key, batch_[i].index, end));
    }
    layer.cursor = at;
    layer.resume_at = resume_at;
    return store(seen_.keep_new(std::span(successors_.data(), end)), batch_size);
  }

  Progress store(uint32_t count, int batch_size) {
    Layer& below = layers_[depth_ + 1];
    const bool solved = count > 0 && depth_ + 1 == limit_;  // Its bound is 0.
    if (solved) {                                           // The rest of the batch is dropped.
      count = 1;
      while (batch_[batch_size - 1].index != successors_[0].parent) --batch_size;
    }
    workspace_.monitor.stats.expanded += batch_size;
    const uint32_t first = below.nodes.size();
    if (!below.nodes.make_room(count)) return Progress::OutOfMemory;
    for (uint32_t i = 0; i < count; ++i) below.nodes.push_in_room({successors_[i].key, successors_[i].parent, 0});
    if (workspace_.monitor.tracing() && !report_batch(batch_size, first)) return Progress::OutOfMemory;
    if (count == 0) return Progress::Running;
    workspace_.monitor.count_states(++depth_, count);
    return solved ? found(depth_, first) : Progress::Running;
  }

  // Each state that was expanded, followed by its new successors.
  [[gnu::cold, gnu::noinline]] bool report_batch(int batch_size, uint32_t first) {
    Layer& below = layers_[depth_ + 1];
    uint32_t next = first;
    for (int i = 0; i < batch_size; ++i) {
      report(kTake, depth_, batch_[i].index, batch_[i].again);
      for (; next < below.nodes.size() && below.nodes[next].parent == batch_[i].index; ++next) {
        if (!below.numbers.push(workspace_.monitor.stats.states + next - first)) return false;
        report(kReach, depth_ + 1, next);
      }
    }
    return true;
  }

  [[gnu::cold]] Progress found(uint32_t depth, uint32_t index) {
    report(kFound, depth_ = depth, found_ = index);
    return Progress::Found;
  }

  [[gnu::cold, gnu::noinline]] void report(EventType type, uint32_t depth, uint32_t index, bool again = false) {
    if (!workspace_.monitor.tracing()) return;
    const Node& node = layers_[depth].nodes[index];
    frontier_size_ += type == kReach ? 1 : type == kTake && node.resume_at == kNever ? -1 : 0;
    Pawns pawns{};
    packing_.unpack(node.key, pawns);
    workspace_.monitor.record({.type = type,
                               .node = layers_[depth].numbers[index],
                               .parent = depth == 0 ? -1 : layers_[depth - 1].numbers[node.parent],
                               .cost = static_cast<float>(depth),
                               .estimate = limit_ == kNever ? 0 : static_cast<float>(limit_ - depth),
                               .waiting = frontier_size_,
                               .detail = again ? 1 : 0},
                              pawns);
  }

  struct BatchEntry {
    uint32_t index;
    bool again;
  };

  Workspace& workspace_;
  Bound& bound_;
  Packing packing_;
  KeySet<Key, typename Packing::Hash> seen_;
  std::vector<Layer> layers_;
  uint32_t limit_ = 0;
  uint32_t depth_ = 0;  // No deeper layer has work left in this round.
  uint32_t refill_depth_ = 0;
  uint32_t refill_index_ = 0;
  uint32_t found_ = kNoNode;
  int32_t frontier_size_ = 0;  // Updated only for the trace.
  std::array<BatchEntry, kMostSuccessors / kSides> batch_;
  std::array<Successor, kMostSuccessors> successors_;
};

std::unique_ptr<Search> start(Workspace& workspace, Bound& bound) {
  if (FourBytes::fits(workspace.board)) return std::make_unique<AStar<FourBytes>>(workspace, bound);
  if (OneWord::fits(workspace.board)) return std::make_unique<AStar<OneWord>>(workspace, bound);
  return std::make_unique<AStar<WidePacking>>(workspace, bound);
}

}  // namespace

constinit const Algorithm kAStar{
    .info = {.name = "astar",
             .help = "Expands the position with the fewest moves made plus heuristic",
             .label = "A*",
             .order = Order::CostPlusEstimate,
             .prepares = "distances blockers",
             .steps = "rounds",
             .solution = "moves"},
    .start = start,
    .work_per_stretch = 128,
};

}  // namespace gridlight::slide
