// Every algorithm, with any options, traced or not.
#include "core/path/events.hpp"
#include "core/path/walk.hpp"
#include "core/search/paged_nodes.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight::path {
namespace {

using Nodes = PagedNodes<Cost>;
using Informed = BestFirst<Walk, Nodes, Tracer>;

constexpr int kCellsScannedPerUnit = 256;

class WalkFinder : public Finder {
 public:
  WalkFinder(Run& run, Atlas& atlas, const Plan& plan, Walk::Role role = Walk::Role::Whole)
      : run_(run), geometry_(atlas.geometry), plan_(plan), walk_(atlas, plan, run.recorder, role), nodes_(run.memory) {}

  bool begin(Point start, std::span<const Point> goals) override {
    walk_.aim(start, goals);
    counts = {};
    scanned = 0;
    return nodes_.start_search(geometry_.extent.area()) && restart(start, goals);
  }

  Progress advance(Run& run) override {
    for (;;) {
      const Progress progress = step();
      const int64_t before = std::exchange(scanned, walk_.scanned());
      if (progress != Progress::Running || run.spend(2 + (scanned - before) / kCellsScannedPerUnit)) return progress;
    }
  }

  void append_nodes(std::vector<Point>& path) override { append_line_of_descent(path, geometry_, nodes_, last_); }
  std::optional<Node<Cost>> node(Cell cell) override {
    return nodes_.contains(cell) ? std::optional(nodes_[cell]) : std::nullopt;
  }

 protected:
  virtual bool restart(Point start, std::span<const Point> goals) = 0;
  // One expansion.
  virtual Progress step() = 0;

  Run& run_;
  const Geometry& geometry_;
  const Plan& plan_;
  Walk walk_;
  Nodes nodes_;
  NodeId last_ = kNoNode;
};

class UninformedFinder final : public WalkFinder {
 public:
  using WalkFinder::WalkFinder;

 private:
  bool restart(Point /*start*/, std::span<const Point> /*goals*/) override {
    search_.emplace(walk_, nodes_, run_.memory, Tracer{},
                    plan_.method == Method::Bfs ? Frontier::Queue : Frontier::Stack);
    return true;
  }

  Progress step() override {
    const Progress progress = search_->advance(1);
    counts = search_->counts();
    last_ = search_->current();
    return progress;
  }

  std::optional<Uninformed<Walk, Nodes, Tracer>> search_;
};

class BestFirstFinder final : public WalkFinder {
 public:
  using WalkFinder::WalkFinder;

 private:
  friend class BidirectionalFinder;

  bool restart(Point /*start*/, std::span<const Point> /*goals*/) override {
    search_.emplace(walk_, nodes_, run_.memory, Tracer{}, Priority{plan_.method != Method::Greedy, plan_.ties});
    counts = search_->counts();
    return true;
  }

  Progress step() override {
    const Progress progress = search_->advance(1);
    counts = search_->counts();
    last_ = search_->current();
    if (taken != nullptr && progress != Progress::Exhausted) taken->push_back(last_);
    return progress;
  }

  int32_t waiting() const { return static_cast<int32_t>(counts.reached - counts.expanded); }

  std::optional<Informed> search_;
};

// The half with the smaller frontier goes next. A cell that both have reached makes a path; it is the shortest once a
// half takes a cell whose cost plus estimate is no less.
class BidirectionalFinder final : public Finder {
 public:
  BidirectionalFinder(Run& run, Atlas& atlas, const Plan& plan)
      : forward_(run, atlas, plan, Walk::Role::Forward), backward_(run, atlas, plan, Walk::Role::Backward) {}

  bool begin(Point start, std::span<const Point> goals) override {
    best_ = UINT64_MAX;
    return forward_.begin(start, goals) && backward_.begin(goals[0], {&start, 1});
  }

  Progress advance(Run& run) override {
    for (;;) {
      const bool forwards = forward_.waiting() <= backward_.waiting();
      BestFirstFinder& half = forwards ? forward_ : backward_;
      BestFirstFinder& other = forwards ? backward_ : forward_;
      half.walk_.waiting_elsewhere = other.waiting();
      const Progress progress = half.step();
      counts = {half.counts.expanded + other.counts.expanded, half.counts.reached + other.counts.reached};
      if (progress == Progress::OutOfMemory) return progress;
      if (progress == Progress::Exhausted) return best_ == UINT64_MAX ? progress : report(run, kFound);
      const Cell cell = half.last_;
      const Cost cost = half.nodes_[cell].cost;
      if (other.nodes_.contains(cell) && cost + other.nodes_[cell].cost < best_) {
        best_ = cost + other.nodes_[cell].cost;
        meeting_ = cell;
        report(run, kMeet);
      }
      if (cost + half.walk_.estimate(cell) >= best_) return report(run, kFound);
      if (run.spend(2)) return Progress::Running;
    }
  }

  void append_nodes(std::vector<Point>& path) override {
    append_line_of_descent(path, forward_.geometry_, forward_.nodes_, meeting_);
    path.pop_back();
    append_ancestors(path, backward_.geometry_, backward_.nodes_, meeting_);
  }

  std::optional<Node<Cost>> node(Cell cell) override { return forward_.node(cell); }

 private:
  Progress report(Run& run, int32_t type) {
    Event event = event_of(kFound, meeting_, forward_.nodes_[meeting_], forward_.walk_, counts);
    event.type = type;
    event.cell = static_cast<int32_t>(meeting_);
    event.cost = forward_.walk_.shown(best_);
    run.record(event);
    return Progress::Found;
  }

  BestFirstFinder forward_;
  BestFirstFinder backward_;
  Cost best_ = 0;
  Cell meeting_ = 0;
};

// IDA*. A grid has countless ways to each cell, so it remembers the least cost at which it has entered one, and does
// not enter again at a higher cost, nor at the same cost in the same round. A node's `parent` holds that round.
class DeepeningFinder final : public WalkFinder {
 public:
  using WalkFinder::WalkFinder;

  void append_nodes(std::vector<Point>& path) override {
    for (const Frame& frame : stack_) path.push_back(geometry_.point(frame.cell));
  }

 private:
  struct Frame {
    Cost cost;
    Cell cell;
    uint32_t moves_tried;
  };

  bool restart(Point /*start*/, std::span<const Point> /*goals*/) override {
    stack_.clear();
    round_ = 0;
    next_bound_ = walk_.estimate(walk_.start());
    return true;
  }

  Progress step() override {
    if (stack_.empty()) {
      if (next_bound_ == UINT64_MAX) return Progress::Exhausted;
      bound_ = std::exchange(next_bound_, UINT64_MAX);
      ++round_;
      run_.record({.type = kLayer, .cost = walk_.shown(bound_), .detail = static_cast<int32_t>(round_)});
      return enter(walk_.start(), 0);
    }
    Frame& top = stack_.back();
    for (const Walk::Move& move : walk_.moves_from(top.cell, top.cell).subspan(top.moves_tried)) {
      ++top.moves_tried;
      const Cost cost = top.cost + move.cost;
      const auto known = node(move.to);
      if (known && (known->cost < cost || (known->cost == cost && known->parent == round_))) continue;
      const Cost total = cost + walk_.estimate(move.to);
      if (total <= bound_) return enter(move.to, cost);
      next_bound_ = std::min(next_bound_, total);
      report(kOverBound, move.to, cost);
    }
    const Frame left = stack_.pop();
    report(kRetreat, left.cell, left.cost);
    return Progress::Running;
  }

  Progress enter(Cell cell, Cost cost) {
    const Slot slot = nodes_.find_or_add(cell);
    if (slot.id == kNoNode || !stack_.make_room(1)) return Progress::OutOfMemory;
    nodes_[cell] = {.cost = cost, .parent = round_};
    counts.reached += slot.fresh ? 1 : 0;
    ++counts.expanded;
    const bool found = walk_.is_goal(cell);
    report(kTake, cell, cost);
    if (found) report(kFound, cell, cost);
    stack_.push_in_room({cost, cell, 0});
    return found ? Progress::Found : Progress::Running;
  }

  // The top of the stack is the cell's parent.
  void report(int32_t type, Cell cell, Cost cost) {
    if (run_.recorder == nullptr) return;
    walk_.trace({},
                {.type = type,
                 .node = static_cast<int32_t>(cell),
                 .parent = stack_.empty() ? -1 : static_cast<int32_t>(stack_.back().cell),
                 .cost = walk_.shown(cost),
                 .estimate = walk_.shown(walk_.estimate(cell)),
                 .waiting = static_cast<int32_t>(stack_.size())},
                cell);
  }

  Buffer<Frame> stack_{run_.memory};
  Cost bound_ = 0;
  Cost next_bound_ = 0;
  uint32_t round_ = 0;
};

}  // namespace

std::unique_ptr<Finder> make_general_finder(Run& run, Atlas& atlas, const Plan& plan) {
  switch (plan.method) {
    case Method::Bfs:
    case Method::Dfs: return std::make_unique<UninformedFinder>(run, atlas, plan);
    case Method::Bidirectional: return std::make_unique<BidirectionalFinder>(run, atlas, plan);
    case Method::Idastar: return std::make_unique<DeepeningFinder>(run, atlas, plan);
    default: return std::make_unique<BestFirstFinder>(run, atlas, plan);
  }
}

}  // namespace gridlight::path
