// A user's rules as a state space, which the shared searches and the judge can take.
#pragma once

#include "core/judge/state_space.hpp"
#include "core/puzzle/packing.hpp"
#include "core/puzzle/rules.hpp"

namespace gridlight::puzzle {

class Space final : public judge::StateSpace {
 public:
  // A cost of 1. Millionths, thirds and ninths are whole, so paths made of them tie exactly.
  static constexpr double kUnit = 9e6;

  // The rules outlive it.
  Space(Rules& rules, MemoryBudget& memory);

  State start() const override { return start_; }
  bool is_goal(State state) const override { return ask(Question::IsGoal, state) != 0; }
  Cost estimate(State state) const override;
  double length_of(Cost cost) const override { return static_cast<double>(cost) / kUnit; }
  // Failed rules end a search as a lack of memory does.
  bool ran_out_of_memory() const override { return failed_ || packing_.ran_out_of_memory(); }
  // A node's first event has its state as the payload.
  void record(EventListener& listener, Event event, State state, State parent) const override;

  judge::Numbers spell(State state) const override;
  std::expected<State, std::string> parse(std::span<const int32_t> numbers) const override;
  std::optional<Point> cell_of(State state, State parent) const override;

  // As is_goal(), where the next list to be asked for is that of this state's moves. It saves a question.
  bool is_goal_or_expand(State state) const;
  // Valid until the next call of any kind.
  std::span<const double> numbers_of(State state) const;
  // What the rules gave as the cost of each of the last moves listed, before it was rounded.
  std::span<const double> exact_costs() const { return exact_costs_; }
  void start_at(State state) { start_ = state; }
  bool has_heuristic() const { return has_heuristic_; }
  bool has_failed() const { return failed_; }
  // Of the moves listed so far.
  bool had_equal_costs() const { return least_cost_ >= most_cost_; }

 private:
  void list_moves(State state, std::vector<Move>& moves) const override;
  // 0 once the rules have failed.
  double ask(Question question, State state) const;
  double checked(double answer) const;
  std::span<const double> list_of(double length) const;

  Rules& rules_;
  mutable Packing packing_;
  State start_ = 0;
  int32_t width_ = 0;
  bool has_heuristic_ = false;
  mutable std::vector<double> state_, buffer_, exact_costs_;
  mutable std::optional<State> unpacked_, asked_;
  mutable std::optional<double> listed_;  // The length of a list of moves that is in the room already.
  mutable Cost least_cost_ = UINT64_MAX, most_cost_ = 0;
  mutable bool failed_ = false;
};

}  // namespace gridlight::puzzle
