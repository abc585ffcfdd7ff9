// A* with partial expansion. A round finds every state whose depth plus bound is the round's `limit_`. Taking a state
// keeps only the successors of this round, and notes the round in which to take it again, so nothing is stored that
// will not be expanded, and no state needs a queue entry. The deepest states go first, which ends the last round early.
//
// Every state of an earlier round is stored by then, so a new state's depth is final. That still holds when the bound
// is sharpened on the way.
#include "core/slide/packing.hpp"
#include "core/slide/solvers/bound.hpp"
#include "core/slide/solvers/key_set.hpp"

namespace gridlight::slide {
namespace {

constexpr int kMostSuccessors = 512;  // Of one batch.
constexpr uint32_t kMostSkipped = 2048;

template <class Packing>
class AStar final : public Search {
 public:
  AStar(Hunt& hunt, Bound& bound) : hunt_(hunt), bound_(bound), packing_(hunt.board), seen_(hunt.memory) {}

  Progress advance(int expansions) override {
    if (hunt_.witness.states + kMostSuccessors > seen_.room()) {
      if (!seen_.enlarge()) return Progress::OutOfMemory;
      refill_depth_ = refill_index_ = 0;
    }
    if (seen_.clear_some()) return Progress::Running;
    if (layers_.empty()) return begin();
    if (refill_depth_ < layers_.size()) return refill_some();
    if (depth_ + 1 == layers_.size()) add_layer();
    Layer& layer = layers_[depth_];
    if (layer.cursor < layer.nodes.size())
      return expand_batch(std::min(expansions, kMostSuccessors / kSides / packing_.count()));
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

  struct Node {
    Key key;
    uint32_t parent;  // In the layer above.
    uint32_t due;     // The next round with a successor of it; 0 until it has been taken.
  };

  // The states of one depth.
  struct Layer {
    Buffer<Node> nodes;
    Buffer<int32_t> numbers;  // In the order found, for the trace.
    uint32_t cursor = 0;      // The nodes before it are done with for this round,
    uint32_t due = kNever;    // and this is the first round that needs one of them.
  };

  struct Successor {
    Key key;
    uint32_t parent;
  };

  [[gnu::noinline]] void add_layer() {
    layers_.push_back({Buffer<Node>(hunt_.memory), Buffer<int32_t>(hunt_.memory)});
    refill_depth_ = kNever;
  }

  [[gnu::cold]] Progress begin() {
    add_layer();
    const Key key = packing_.pack(hunt_.board.start);
    if (!layers_[0].nodes.push({key, kNoNode, 0}) || !layers_[0].numbers.push(0)) return Progress::OutOfMemory;
    seen_.add(key);
    hunt_.witness.count_state(0);
    waiting_ = 1;
    limit_ = layers_[0].due = bound_.of(hunt_.board.start);
    report(kStart, 0, 0);
    return limit_ == 0 ? found(0, 0) : next_round();
  }

  [[gnu::cold]] Progress next_round() {
    limit_ = kNever;
    for (const Layer& layer : layers_) limit_ = std::min(limit_, layer.due);
    if (!hunt_.begin_round(limit_, waiting_)) return Progress::Exhausted;
    for (uint32_t depth = 0; depth < layers_.size(); ++depth) {
      Layer& layer = layers_[depth];
      if (layer.due > limit_) continue;
      layer.cursor = 0;
      layer.due = kNever;
      depth_ = depth;
    }
    return Progress::Running;
  }

  Progress refill_some() {
    const Buffer<Node>& nodes = layers_[refill_depth_].nodes;
    const uint32_t end = std::min<uint32_t>(refill_index_ + 256, nodes.size());
    for (uint32_t i = refill_index_; i < end; ++i) seen_.touch(nodes[i].key);
    for (; refill_index_ < end; ++refill_index_) seen_.add(nodes[refill_index_].key);
    if (end == nodes.size()) {
      ++refill_depth_;
      refill_index_ = 0;
    }
    return Progress::Running;
  }

  // Lists the successors that belong to this round, and gives the next round that has any.
  uint32_t expand(const Key& key, uint32_t index, Successor*& out) {
    const int count = packing_.count();
    const uint32_t wanted = limit_ - depth_ - 1;
    Pawns pawns;
    packing_.unpack(key, pawns);
    std::array<uint32_t, kSides * kMaxPawns> picked;  // The pawn, above the cell that it lands in.
    int picks = 0;
    BySide later = BySide{} + kNever;
    for (int pawn = 0; pawn < count; ++pawn) {
      const BySide landings = hunt_.lanes.landings(pawns, count, pawn);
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

  Progress expand_batch(int expansions) {
    Layer& layer = layers_[depth_];
    Layer& below = layers_[depth_ + 1];
    Successor* end = successors_.data();
    int taken = 0;
    const uint32_t stop = std::min<uint32_t>(layer.nodes.size(), layer.cursor + kMostSkipped);
    for (; layer.cursor < stop && taken < expansions; ++layer.cursor) {
      Node& node = layer.nodes[layer.cursor];
      if (node.due <= limit_) {
        taken_[taken++] = {layer.cursor, node.due != 0, end};
        node.due = expand(node.key, layer.cursor, end);
      }
      layer.due = std::min(layer.due, node.due);
    }
    for (const Successor* next = successors_.data(); next < end; ++next) seen_.touch(next->key);
    if (!below.nodes.make_room(end - successors_.data())) return Progress::OutOfMemory;

    const Successor* next = successors_.data();
    for (int i = 0; i < taken; ++i) {
      ++hunt_.witness.expanded;
      if (hunt_.witness.tracing()) report(kTake, depth_, taken_[i].index, taken_[i].again);
      for (const Successor* last = i + 1 < taken ? taken_[i + 1].successors : end; next < last; ++next) {
        if (!seen_.add(next->key)) continue;
        below.nodes.push_in_room({next->key, next->parent, 0});
        if (hunt_.witness.tracing()) {
          if (!below.numbers.push(hunt_.witness.states)) return Progress::OutOfMemory;
          report(kReach, depth_ + 1, below.nodes.size() - 1);
        }
        hunt_.witness.count_state(depth_ + 1);
        if (depth_ + 1 == limit_) return found(depth_ + 1, below.nodes.size() - 1);
      }
    }
    if (below.cursor < below.nodes.size()) ++depth_;
    return Progress::Running;
  }

  [[gnu::cold]] Progress found(uint32_t depth, uint32_t index) {
    report(kFound, depth_ = depth, found_ = index);
    return Progress::Found;
  }

  [[gnu::cold, gnu::noinline]] void report(EventType type, uint32_t depth, uint32_t index, bool again = false) {
    if (!hunt_.witness.tracing()) return;
    const Node& node = layers_[depth].nodes[index];
    waiting_ += type == kReach ? 1 : type == kTake && node.due == kNever ? -1 : 0;
    Pawns pawns{};
    packing_.unpack(node.key, pawns);
    hunt_.witness.record({.type = type,
                          .node = layers_[depth].numbers[index],
                          .parent = depth == 0 ? -1 : layers_[depth - 1].numbers[node.parent],
                          .cost = static_cast<float>(depth),
                          .estimate = limit_ == kNever ? 0 : static_cast<float>(limit_ - depth),
                          .waiting = waiting_,
                          .detail = again ? 1 : 0},
                         pawns);
  }

  struct Taken {
    uint32_t index;
    bool again;
    const Successor* successors;
  };

  Hunt& hunt_;
  Bound& bound_;
  Packing packing_;
  KeySet<Key, typename Packing::Hash> seen_;
  std::vector<Layer> layers_;
  uint32_t limit_ = 0;
  uint32_t depth_ = 0;  // No deeper layer has work left in this round.
  uint32_t refill_depth_ = 0;
  uint32_t refill_index_ = 0;
  uint32_t found_ = kNoNode;
  int32_t waiting_ = 0;  // Kept up only for the trace.
  std::array<Taken, kMostSuccessors / kSides> taken_;
  std::array<Successor, kMostSuccessors> successors_;
};

}  // namespace

std::unique_ptr<Search> start_astar(Hunt& hunt, Bound& bound) {
  if (FourBytes::fits(hunt.board)) return std::make_unique<AStar<FourBytes>>(hunt, bound);
  if (OneWord::fits(hunt.board)) return std::make_unique<AStar<OneWord>>(hunt, bound);
  return std::make_unique<AStar<WidePacking>>(hunt, bound);
}

}  // namespace gridlight::slide
