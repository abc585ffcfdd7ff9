// A problem as every algorithm sees it, and the result that they fill in.
#pragma once

#include "core/agents/model/result.hpp"
#include "core/agents/search/sipp.hpp"

namespace gridlight::agents {

// A path for each agent, which ends at its last arrival.
using Plan = std::vector<Path>;

// A reason why there is no plan.
std::string never_past_guards(int32_t agent);

struct Instance {
  // The problem has been checked. It and the result outlive this.
  Instance(const Problem& source, const Query& asked, MemoryBudget& memory, Result& outcome);

  // Builds the graph, and finds each agent's distance. False if memory runs out.
  Task<bool> prepare(Context& context);

  int32_t size() const { return static_cast<int32_t>(starts.size()); }
  Errand errand_of(int32_t agent) const { return {.agent = agent, .start = starts[agent], .target = goals[agent]}; }
  Plan empty_plan() const;

  // Makes the plan the result's solution; or where that differs only in some agents, those. If memory runs out, the
  // result stays as it was.
  void publish(const Plan& plan);
  void publish(const Plan& plan, std::span<const int32_t> changed);
  // For a search that has tried everything.
  void end_exhausted();

  // Adds to a payload the agent, the number of cells, and the cells.
  void append_path(std::vector<int32_t>& payload, int32_t agent, std::span<const Vertex> path) const;

  const Problem& problem;
  const Query query;
  Result& result;
  Meter meter;
  Graph graph;
  Patrols patrols;
  Distances distances;  // A field for each agent.
  std::vector<Vertex> starts;
  std::vector<Vertex> goals;
  std::vector<int32_t> shortest;  // Each agent's cost if it were alone; kFar if it has no path.
};

}  // namespace gridlight::agents
