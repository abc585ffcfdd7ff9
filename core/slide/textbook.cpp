// The algorithms as the books have them: bfs and dfs on the shared search, and IDA* with a transposition table.
#include "core/search/uninformed.hpp"
#include "core/slide/packing.hpp"
#include "core/slide/solvers/bound.hpp"

namespace gridlight::slide {
namespace {

// What they have in common: a table of the states met, each with its parent.
template <class Packing>
class Tabled : public Search {
 public:
  explicit Tabled(Hunt& hunt) : hunt_(hunt), packing_(hunt.board), nodes_(hunt.memory) {}

  bool step_back(Pawns& pawns) final {
    if (found_ == kNoNode) return false;
    pawns = pawns_of(nodes_.state(found_));
    found_ = nodes_[found_].parent == found_ ? kNoNode : nodes_[found_].parent;
    return true;
  }

 protected:
  using Nodes = HashedNodes<typename Packing::Key, uint32_t, typename Packing::Hash>;

  Pawns pawns_of(const Packing::Key& key) const {
    Pawns pawns{};
    packing_.unpack(key, pawns);
    return pawns;
  }

  Hunt& hunt_;
  Packing packing_;
  Nodes nodes_;
  NodeId found_ = kNoNode;
};

// The witness wants every event, traced or not, for its figures.
struct AlwaysListening {
  static constexpr bool kListening = true;
};

// It is also the problem that it hands to the shared search.
template <class Packing>
class Blind final : public Tabled<Packing> {
 public:
  using State = Packing::Key;
  using Cost = uint32_t;

  Blind(Hunt& hunt, Frontier frontier) : Tabled<Packing>(hunt), in_layers_(frontier == Frontier::Queue) {
    search_.reset(new Shared(*this, this->nodes_, hunt.memory, {}, frontier));
    if (hunt.most_moves < kNever) search_->limit_cost(hunt.most_moves);
  }

  Progress advance(int expansions) override {
    Hunt& hunt = this->hunt_;
    const Progress progress = search_->advance(expansions);
    hunt.witness.expanded = search_->counts().expanded;
    if (progress == Progress::Found) this->found_ = search_->current();
    if (progress == Progress::Exhausted && search_->cut_short()) hunt.begin_round(hunt.most_moves + 1, 0);
    return progress;
  }

  State start() const { return this->packing_.pack(this->hunt_.board.start); }
  bool is_goal(const State& state) const { return this->hunt_.board.is_solved(this->pawns_of(state)); }
  float shown(Cost cost) const { return static_cast<float>(cost); }

  void successors(const State& state, const State& /*parent*/, auto visit) const {
    const Pawns pawns = this->pawns_of(state);
    const int count = this->packing_.count();
    for (int pawn = 0; pawn < count; ++pawn) {
      const BySide landings = this->hunt_.lanes.landings(pawns, count, pawn);
      for (int side = 0; side < kSides; ++side) {
        if (landings[side] != pawns[pawn]) visit(this->packing_.moved(state, pawns, pawn, landings[side]), 1);
      }
    }
  }

  void trace(AlwaysListening /*listener*/, const Event& event, const State& state) const {
    Witness& witness = this->hunt_.witness;
    const auto depth = static_cast<uint32_t>(event.cost);
    if (event.type == kStart || event.type == kReach) witness.count_states(depth);
    if (event.type == kTake && in_layers_ && depth > witness.at_least) witness.begin_layer(depth, event.waiting + 1);
    if (witness.tracing()) witness.record(event, this->pawns_of(state));
  }

 private:
  using Shared = Uninformed<Blind, typename Tabled<Packing>::Nodes, AlwaysListening>;

  bool in_layers_;
  std::unique_ptr<Shared> search_;
};

// Each round is a depth-first search that turns back where depth plus bound passes the round's limit. The table keeps
// it from entering a state twice in a round, or by a longer way than the first. A round enters every state that the
// last one did, so a flag that flips with each round tells which states this one has entered.
template <class Packing>
class IdaStar final : public Tabled<Packing> {
 public:
  IdaStar(Hunt& hunt, Bound& bound)
      : Tabled<Packing>(hunt), bound_(bound), stack_(hunt.memory), next_limit_(bound.of(hunt.board.start)) {}

  Progress advance(int expansions) override {
    Hunt& hunt = this->hunt_;
    for (; expansions > 0; --expansions) {
      if (stack_.empty()) {
        limit_ = std::exchange(next_limit_, kNever);
        if (!hunt.begin_round(limit_, 0)) return Progress::Exhausted;
        odd_round_ = !odd_round_;
        if (!enter(this->packing_.pack(hunt.board.start), kNoNode, 0)) return Progress::OutOfMemory;
      }
      const NodeId id = stack_.pop();
      ++hunt.witness.expanded;
      report(kTake, id);
      if (hunt.board.is_solved(hunt.witness.taken())) {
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
      const BySide landings = this->hunt_.lanes.landings(pawns, count, pawn);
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
    if (fresh) this->hunt_.witness.count_states(depth);
    if (!stack_.push(id)) return false;
    if (this->hunt_.witness.tracing()) report(parent == kNoNode ? kStart : fresh ? kReach : kImprove, id);
    return true;
  }

  void report(EventType type, NodeId id) {
    Witness& witness = this->hunt_.witness;
    const Node<uint32_t>& node = this->nodes_[id];
    const Pawns pawns = this->pawns_of(this->nodes_.state(id));
    witness.record({.type = type,
                    .node = static_cast<int32_t>(id),
                    .parent = node.parent == id ? -1 : static_cast<int32_t>(node.parent),
                    .cost = static_cast<float>(node.cost),
                    .estimate = witness.tracing() ? static_cast<float>(bound_.of(pawns)) : 0,
                    .waiting = static_cast<int32_t>(stack_.size())},
                   pawns);
  }

  Bound& bound_;
  Buffer<NodeId> stack_;
  uint32_t limit_ = 0;
  uint32_t next_limit_;
  bool odd_round_ = false;
};

template <template <class> class Algorithm, class Setting>
std::unique_ptr<Search> start(Hunt& hunt, Setting&& setting) {
  if (OneWord::fits(hunt.board)) return std::make_unique<Algorithm<OneWord>>(hunt, setting);
  return std::make_unique<Algorithm<WidePacking>>(hunt, setting);
}

}  // namespace

std::unique_ptr<Search> start_bfs(Hunt& hunt) { return start<Blind>(hunt, Frontier::Queue); }
std::unique_ptr<Search> start_dfs(Hunt& hunt) { return start<Blind>(hunt, Frontier::Stack); }
std::unique_ptr<Search> start_idastar(Hunt& hunt, Bound& bound) { return start<IdaStar>(hunt, bound); }

}  // namespace gridlight::slide
