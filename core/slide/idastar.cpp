// IDA* with a transposition table.
#include "core/slide/algorithms.hpp"
#include "core/slide/solvers/bound.hpp"
#include "core/slide/tabled_search.hpp"

namespace gridlight::slide {
namespace {

// Each round is a depth-first search that backtracks where depth plus heuristic exceeds the round's limit. The table
// keeps it from entering a state twice in a round, or by a longer path than the first. A round enters every state that
// the last one did, so a flag that flips with each round tells which states this one has entered.
template <class Packing>
class IdaStar final : public TabledSearch<Packing> {
 public:
  IdaStar(Workspace& workspace, Bound& bound)
      : TabledSearch<Packing>(workspace),
        bound_(bound),
        stack_(workspace.memory),
        next_limit_(bound.of(workspace.board.start)) {}

  Progress advance(int expansions) override {
    Workspace& workspace = this->workspace_;
    for (; expansions > 0; --expansions) {
      if (stack_.empty()) {
        limit_ = std::exchange(next_limit_, kNever);
        if (!workspace.begin_round(limit_, 0)) return Progress::Exhausted;
        odd_round_ = !odd_round_;
        if (!enter(this->packing_.pack(workspace.board.start), kNoNode, 0)) return Progress::OutOfMemory;
      }
      const NodeId id = stack_.pop();
      ++workspace.monitor.stats.expanded;
      report(kTake, id);
      if (workspace.board.is_solved(workspace.monitor.last_expanded())) {
        report(kFound, this->found_ = id);
        return Progress::Found;
      }
      if (!expand(id)) return Progress::OutOfMemory;
    }
    return Progress::Running;
  }

 private:
  bool expand(NodeId id) {
    const auto key = this->nodes_.state(id);
    const Pawns pawns = this->pawns_of(key);
    const uint32_t depth = this->nodes_[id].cost + 1;
    const int count = this->packing_.count();
    // Last first, so that the foxes' moves come off the stack first.
    for (int pawn = count - 1; pawn >= 0; --pawn) {
      const BySide landings = this->workspace_.lanes.landings(pawns, count, pawn);
      const BySide totals = bound_.after(pawns, count, pawn, landings) + depth;
      for (int side = kSides - 1; side >= 0; --side) {
        if (totals[side] > limit_) {
          next_limit_ = std::min<uint32_t>(next_limit_, totals[side]);
        } else if (!enter(this->packing_.moved(key, pawns, pawn, landings[side]), id, depth)) {
          return false;
        }
      }
    }
    return true;
  }

  // False if memory ran out.
  bool enter(const Packing::Key& key, NodeId parent, uint32_t depth) {
    const auto [id, fresh] = this->nodes_.find_or_add(key);
    if (id == kNoNode) return false;
    Node<uint32_t>& node = this->nodes_[id];
    if (!fresh && (node.cost < depth || node.closed == odd_round_)) return true;
    node = {depth, parent == kNoNode ? id : parent, odd_round_};
    if (fresh) this->workspace_.monitor.count_states(depth);
    if (!stack_.push(id)) return false;
    if (this->workspace_.monitor.tracing()) report(parent == kNoNode ? kStart : fresh ? kReach : kImprove, id);
    return true;
  }

  void report(EventType type, NodeId id) {
    Monitor& monitor = this->workspace_.monitor;
    const Node<uint32_t>& node = this->nodes_[id];
    const Pawns pawns = this->pawns_of(this->nodes_.state(id));
    monitor.record({.type = type,
                    .node = static_cast<int32_t>(id),
                    .parent = node.parent == id ? -1 : static_cast<int32_t>(node.parent),
                    .cost = static_cast<float>(node.cost),
                    .estimate = monitor.tracing() ? static_cast<float>(bound_.of(pawns)) : 0,
                    .waiting = static_cast<int32_t>(stack_.size())},
                   pawns);
  }

  Bound& bound_;
  Buffer<NodeId> stack_;
  uint32_t limit_ = 0;
  uint32_t next_limit_;
  bool odd_round_ = false;
};

}  // namespace

constinit const Algorithm kIdaStar{
    .info = {.name = "idastar",
             .help = "Repeats depth-first search with a rising limit on moves plus heuristic",
             .label = "IDA*",
             .order = Order::Stack,
             .prepares = kDistanceTable,
             .steps = "rounds",
             .solution = "moves"},
    .start = start_packed<IdaStar, Bound&>,
};

}  // namespace gridlight::slide
