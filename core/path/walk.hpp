// A query as the shared searches see it, for any plan: what it does is decided as it runs, so it is compiled only once.
#pragma once

#include "core/path/solvers/finder.hpp"

namespace gridlight::path {

class Walk {
 public:
  using State = Cell;
  using Cost = path::Cost;

  struct Move {
    Cell to;
    Cost cost;
  };

  // Which part it plays. A half of a bidirectional search has no goal of its own: it ends where it meets the other.
  enum class Role : uint8_t { Whole, Forward, Backward };

  Walk(const Atlas& atlas, const Plan& plan, Recorder* recorder, Role role = Role::Whole);

  void aim(Point start, std::span<const Point> goals);

  Cell start() const { return origin_; }
  bool is_goal(Cell cell) const;
  Cost estimate(Cell cell) const;
  float shown(Cost cost) const { return static_cast<float>(as_length(cost)); }
  // Valid until the next call.
  std::span<const Move> moves_from(Cell cell, Cell parent) const;
  void successors(Cell cell, Cell parent, auto visit) const {
    for (const Move& move : moves_from(cell, parent)) visit(move.to, move.cost);
  }
  void trace(Tracer /*listener*/, const Event& event, Cell cell) const {
    if (recorder_ != nullptr) record(event, cell);
  }
  int64_t scanned() const { return scanner_.scanned; }

  int32_t waiting_elsewhere = 0;  // In the other half.

 private:
  struct Target {
    Point least;
    Point most;
  };

  void record(Event event, Cell cell) const;
  void scan_from(Cell cell, Cell parent) const;

  const Atlas& atlas_;
  const Plan& plan_;
  Recorder* recorder_;
  Role role_;
  Slopes slopes_;
  Cell origin_ = 0;
  std::vector<int32_t> goals_;  // Sorted.
  std::vector<Target>
      targets_;  // The estimate is to the nearest of these: each goal, or one box round a crowd of them.
  mutable Scanner scanner_;
  mutable std::vector<Move> moves_;
  mutable int32_t waiting_ = 0;
};

}  // namespace gridlight::path
