// A puzzle's moves for a user's own search, which asks for them too often for a command: they cross as numbers.
#include <emscripten/bind.h>

#include "core/engine/judging.hpp"
#include "core/search/hashed_nodes.hpp"
#include "wasm/bindings/handle.hpp"

namespace gridlight {
namespace {

// States are numbered from 0, the start, in the order in which they are reached. Each call returns the address of a
// list of doubles, or 0 if memory is short. Wherever a state is given for the first time, its number is followed by
// whether it is a goal, its heuristic, and the numbers that spell it.
class OpenProblem {
 public:
  // The handle has run `successors` with the options of this request, and outlives this.
  OpenProblem(Handle& handle, const std::string& request)
      : context_(handle.puzzle().memory), states_(handle.puzzle().memory) {
    Options options;
    read_request(request, options);
    Request opening(handle.puzzle(), options, context_);
    Task<OpenedSpace> task = handle.puzzle().kept<Judging>()->open(opening);
    context_.start(task);
    while (!context_.advance(INT64_MAX)) {
    }
    if (OpenedSpace opened = task.result()) space_ = std::move(*opened);
  }

  // The state that the numbers spell, or -1 if they spell none. No numbers at all are the start.
  uintptr_t find(const std::string& text) {
    if (!space_) return 0;
    judge::Numbers numbers;
    for (const std::string_view word : split(text, ","))
      numbers.push_back(
          static_cast<int32_t>(std::clamp<int64_t>(parse_integer(word).value_or(0), INT32_MIN, INT32_MAX)));
    const auto state = numbers.empty() ? space_->start() : space_->parse(numbers);
    reply_.assign(state ? 0 : 1, -1);
    return finish(!state || add(*state, 0));
  }

  // The number of moves; then each one's cost and state.
  uintptr_t expand(NodeId from) {
    const int32_t depth = states_[from].cost;
    reply_.assign(1, 0);
    if (depth >= space_->most_moves) return finish(true);
    for (const AnyProblem::Move& move : space_->moves_from(states_.state(from))) {
      ++reply_[0];
      reply_.push_back(space_->length_of(move.cost));
      if (!add(move.to, depth + 1)) return 0;
      int32_t& fewest = states_[last_].cost;
      fewest = std::min(fewest, depth + 1);
    }
    return finish(true);
  }

 private:
  bool add(judge::State state, int32_t depth) {
    const auto [id, fresh] = states_.find_or_add(state);
    if (id == kNoNode) return false;
    reply_.push_back(last_ = id);
    if (!fresh) return true;
    states_[id].cost = depth;
    reply_.push_back(space_->is_goal(state) ? 1 : 0);
    reply_.push_back(space_->heuristic(state));
    for (const int32_t number : space_->spell(state)) reply_.push_back(number);
    return true;
  }

  uintptr_t finish(bool had_room) const {
    return had_room && !space_->ran_out_of_memory() ? reinterpret_cast<uintptr_t>(reply_.data()) : 0;
  }

  Context context_;
  std::unique_ptr<judge::StateSpace> space_;
  HashedNodes<judge::State, int32_t> states_;  // With the fewest moves by which each has been reached.
  NodeId last_ = 0;
  std::vector<double> reply_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight_problem) {
  emscripten::class_<OpenProblem>("OpenProblem")
      .constructor<Handle&, const std::string&>()
      .function("find", &OpenProblem::find)
      .function("expand", &OpenProblem::expand);
}

}  // namespace gridlight
