// The shared searches over any movement, with any options, traced or not.
#pragma once

#include "core/path/movement/estimate.hpp"
#include "core/path/movement/landmark_events.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight::path {

class GeneralProblem : public GridProblem<AnyMovement, Estimate> {
 public:
  // Which part it plays. A half of a bidirectional search has no goal of its own: it ends where it meets the other.
  enum class Role : uint8_t { Whole, FirstHalf, SecondHalf };

  GeneralProblem(Context& context, const PreparedMap& map, const Plan& plan, std::unique_ptr<Movement> moves);

  void aim(Point start, std::span<const Point> goals);
  bool is_goal(State state) const;
  float shown(Cost cost) const { return static_cast<float>(length_of(cost)); }
  double length_of(Cost cost) const;
  void trace(Tracer /*listener*/, const Event& event, State state) const {
    if (listener_ != nullptr) record(event, state);
  }

  Role role = Role::Whole;
  int32_t waiting_elsewhere = 0;  // In the other half.

 private:
  void record(Event event, State state) const;

  EventListener* listener_;
  const Geometry& geometry_;
  std::optional<LandmarkEvents> landmark_events_;
  std::vector<uint64_t> goals_;  // Sorted.
};

class GeneralFinder : public Finder {
 public:
  GeneralFinder(Context& context, PreparedMap& map, const Plan& plan, std::unique_ptr<Movement> movement);

  bool begin(Point start, std::span<const Point> goals) override;
  Progress advance(Context& context) override;
  bool trace_back(std::vector<NodeId>& states) override { return follow_parents(nodes, last, states); }
  void append_way(std::span<const NodeId> states, Trail& trail) override { movement().append_way(states, trail); }

  // One expansion.
  virtual Progress step() = 0;
  // Counts the work of the last. True if it is time to pause.
  bool spend(Context& context) { return context.spend(2 + std::exchange(movement().work, 0)); }
  Movement& movement() const { return *problem.movement.chosen; }

  GeneralProblem problem;
  PagedNodes<Cost> nodes;
  NodeId last = kNoNode;  // The state that was expanded last.

 protected:
  virtual void restart() = 0;

  Context& context_;
  const Plan& plan_;
  const Geometry& geometry_;
};

// Takes the next state from the end of the frontier that the algorithm's order says.
std::unique_ptr<Finder> make_uninformed_finder(Context& context, PreparedMap& map, const Plan& plan);

// By the priority that the algorithm's order says.
class BestFirstFinder final : public GeneralFinder {
 public:
  using GeneralFinder::GeneralFinder;

  Progress step() override;
  // After begin().
  void add_start(Point start) { search_->add_start(geometry_.cell(start)); }

 private:
  void restart() override;

  std::optional<BestFirst<GeneralProblem, PagedNodes<Cost>, Tracer>> search_;
};

std::unique_ptr<Finder> make_best_first_finder(Context& context, PreparedMap& map, const Plan& plan,
                                               std::unique_ptr<Movement> movement);
// Over steps, and tuned where the plan allows.
std::unique_ptr<Finder> make_stepping_finder(Context& context, PreparedMap& map, const Plan& plan);

}  // namespace gridlight::path
