// The type-erased form of a SearchProblem, for rules that are chosen as the program runs. It meets the concept itself,
// so every shared search takes it, and is compiled once for all the rules behind it.
#pragma once

#include "core/search/problem.hpp"
#include "core/trace/listener.hpp"

namespace gridlight {

class AnyProblem {
 public:
  // Equal words are the same state. A state that fits no word is its number in a StateTable.
  using State = uint64_t;
  // In units of the problem's choosing: see length_of().
  using Cost = uint64_t;

  struct Move {
    State to;
    Cost cost;
  };

  AnyProblem() = default;
  AnyProblem(const AnyProblem&) = delete;
  AnyProblem& operator=(const AnyProblem&) = delete;
  virtual ~AnyProblem() = default;

  virtual State start() const = 0;
  virtual bool is_goal(State state) const = 0;
  virtual Cost estimate(State /*state*/) const { return 0; }
  // A cost as people read it.
  virtual double length_of(Cost cost) const { return static_cast<double>(cost); }
  // True once a move has been left out for lack of memory. Whatever a search then concludes is void.
  virtual bool ran_out_of_memory() const { return false; }
  // Fills in the event's cell, detail and payload, and records it. Where the parent is not known, it is the state.
  virtual void record(EventListener& listener, Event event, State /*state*/, State /*parent*/) const {
    listener.record(event);
  }

  // Valid until the next call.
  std::span<const Move> moves_from(State state) const {
    moves_.clear();
    list_moves(state, moves_);
    return moves_;
  }

  void successors(State state, State /*parent*/, auto visit) const {
    for (const Move& move : moves_from(state)) visit(move.to, move.cost);
  }
  float shown(Cost cost) const { return static_cast<float>(length_of(cost)); }
  void trace(auto tracer, const Event& event, State state) const {
    if (tracer.listener != nullptr) record(*tracer.listener, event, state, state);
  }

 private:
  virtual void list_moves(State state, std::vector<Move>& moves) const = 0;

  mutable std::vector<Move> moves_;
};

static_assert(InformedProblem<AnyProblem>);

}  // namespace gridlight
