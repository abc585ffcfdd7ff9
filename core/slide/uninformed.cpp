#include "core/slide/uninformed.hpp"

#include "core/slide/tabled_search.hpp"

namespace gridlight::slide {
namespace {

// The monitor wants every event, traced or not, for its statistics.
struct AlwaysListening {
  static constexpr bool kListening = true;
};

// It is also the problem that it hands to the shared search.
template <class Packing>
class UninformedSearch final : public TabledSearch<Packing> {
 public:
  using State = Packing::Key;
  using Cost = uint32_t;

  UninformedSearch(Workspace& workspace, Frontier frontier)
      : TabledSearch<Packing>(workspace), in_layers_(frontier == Frontier::Queue) {
    search_.reset(new Shared(*this, this->nodes_, workspace.memory, {}, frontier));
    if (workspace.most_moves < kNever) search_->limit_cost(workspace.most_moves);
  }

  Progress advance(int expansions) override {
    Workspace& workspace = this->workspace_;
    const Progress progress = search_->advance(expansions);
    workspace.monitor.stats.expanded = search_->counts().expanded;
    if (progress == Progress::Found) this->found_ = search_->current();
    if (progress == Progress::Exhausted && search_->cut_short()) workspace.begin_round(workspace.most_moves + 1, 0);
    return progress;
  }

  State start() const { return this->packing_.pack(this->workspace_.board.start); }
  bool is_goal(const State& state) const { return this->workspace_.board.is_solved(this->pawns_of(state)); }
  float shown(Cost cost) const { return static_cast<float>(cost); }

  void successors(const State& state, const State& /*parent*/, auto visit) const {
    const Pawns pawns = this->pawns_of(state);
    const int count = this->packing_.count();
    for (int pawn = 0; pawn < count; ++pawn) {
      const BySide landings = this->workspace_.lanes.landings(pawns, count, pawn);
      for (int side = 0; side < kSides; ++side) {
        if (landings[side] != pawns[pawn]) visit(this->packing_.moved(state, pawns, pawn, landings[side]), 1);
      }
    }
  }

  void trace(AlwaysListening /*listener*/, const Event& event, const State& state) const {
    Monitor& monitor = this->workspace_.monitor;
    const auto depth = static_cast<uint32_t>(event.cost);
    if (event.type == kStart || event.type == kReach) monitor.count_states(depth);
    if (event.type == kTake && in_layers_ && depth > monitor.stats.at_least)
      monitor.begin_layer(depth, event.waiting + 1);
    if (monitor.tracing()) monitor.record(event, this->pawns_of(state));
  }

 private:
  using Shared = Uninformed<UninformedSearch, typename TabledSearch<Packing>::Nodes, AlwaysListening>;

  bool in_layers_;
  std::unique_ptr<Shared> search_;
};

}  // namespace

std::unique_ptr<Search> start_uninformed(Workspace& workspace, Frontier frontier) {
  return start_packed<UninformedSearch>(workspace, frontier);
}

}  // namespace gridlight::slide
