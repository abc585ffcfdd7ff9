#include "core/agents/algorithms/cbs/joint_search.hpp"

#include "core/search/best_first.hpp"
#include "core/search/hashed_nodes.hpp"

namespace gridlight::agents {
namespace {

constexpr int32_t kMostInTheOpen = 5;
constexpr int32_t kMostWhenPacked = 8;

struct JointProblem {
  struct State {
    std::array<Vertex, kMostWhenPacked> cells;
    int32_t phase;
    uint32_t finished;  // A bit for each agent that has made its last arrival, and so pays no more.

    friend bool operator==(const State&, const State&) = default;
  };
  using Cost = int32_t;

  State start() const {
    State state{};
    std::ranges::copy(instance.starts, state.cells.begin());
    return state;
  }
  bool is_goal(const State& state) const { return std::popcount(state.finished) == instance.size(); }
  Cost estimate(const State& state) const {
    Cost sum = 0;
    for (int32_t agent = 0; agent < instance.size(); ++agent) sum += instance.distances.at(agent, state.cells[agent]);
    return sum;
  }

  void successors(const State& state, const State& /*parent*/, auto visit) const {
    for (int32_t agent = 0; agent < instance.size(); ++agent) {
      if (state.cells[agent] != instance.goals[agent] || (state.finished >> agent & 1) != 0) continue;
      visit(State{state.cells, state.phase, state.finished | 1 << agent}, 0);
    }
    State next{state.cells, instance.patrols.phase(state.phase + 1), state.finished};
    extend(state, next, 0, visit);
  }

  // Tries every move of this agent and of those after it.
  void extend(const State& state, State& next, int32_t agent, auto& visit) const {
    ++instance.meter.work;
    if (agent == instance.size()) return visit(next, instance.size() - std::popcount(state.finished));
    const Vertex from = state.cells[agent];
    for (Sides sides = (state.finished >> agent & 1) != 0 ? 0 : instance.graph.exits(from);; sides &= sides - 1) {
      const Vertex to = sides == 0 ? from : instance.graph.beside(from, sides);
      bool is_free = !instance.patrols.blocks(from, to, state.phase + 1);
      for (int32_t other = 0; other < agent && is_free; ++other) {
        is_free = next.cells[other] != to && (next.cells[other] != from || state.cells[other] != to);
      }
      next.cells[agent] = to;
      if (is_free) extend(state, next, agent + 1, visit);
      if (sides == 0) return;
    }
  }

  Instance& instance;
};

bool write_plan(const std::vector<JointProblem::State>& states, Plan& plan) {
  for (size_t agent = 0; agent < plan.size(); ++agent) {
    plan[agent].clear();
    for (size_t i = 0; (states[i].finished >> agent & 1) == 0; ++i) {
      const bool takes_time = i == 0 || states[i - 1].finished == states[i].finished;
      if (takes_time && !plan[agent].push(states[i].cells[agent])) return false;
    }
  }
  return true;
}

}  // namespace

bool suits_joint_search(const Instance& instance) {
  return instance.size() <= kMostInTheOpen ||
         (instance.size() <= kMostWhenPacked &&
          std::ranges::count(instance.problem.map.walls, 0) <= 3 * instance.size());
}

Task<Progress> search_jointly(Context& context, Instance& instance, int64_t allowance, Plan& plan) {
  Meter& meter = instance.meter;
  const JointProblem problem{instance};
  HashedNodes<JointProblem::State, JointProblem::Cost, WideHash> nodes(meter.memory);
  BestFirst search(problem, nodes, meter.memory, Silent{});
  Progress progress = Progress::Running;
  for (const int64_t stop = meter.work + allowance; progress == Progress::Running && meter.work < stop;) {
    progress = search.advance(1);
    if (meter.must_pause(context)) co_await context.pause();
  }
  if (progress == Progress::Found && !write_plan(states_leading_to(nodes, search.current()), plan)) {
    co_return Progress::OutOfMemory;
  }
  co_return progress;
}

}  // namespace gridlight::agents
