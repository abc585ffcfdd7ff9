// What the algorithms that expand one state at a time have in common.
#pragma once

#include <memory>

#include "core/blizzard/solvers/valley_problem.hpp"
#include "core/search/hashed_nodes.hpp"

namespace gridlight::blizzard {

using Nodes = HashedNodes<ValleyProblem::State, ValleyProblem::Cost>;

// Two searches with two listeners share one coroutine through this, which keeps the module small.
struct AnySearch {
  virtual ~AnySearch() = default;
  virtual Progress advance(int expansions) = 0;

  SearchCounts counts;
  NodeId current = kNoNode;
};

template <class Held>
struct AnySearchOf final : AnySearch {
  explicit AnySearchOf(auto&&... arguments) : search(arguments...) {}

  Progress advance(int expansions) override {
    const Progress progress = search.advance(expansions);
    counts = search.counts();
    current = search.current();
    return progress;
  }

  Held search;
};

using MakeSearch = std::unique_ptr<AnySearch> (*)(Context& context, const ValleyProblem& problem, Nodes& nodes);

// The search starts at the entrance, at minute 0.
Task<Progress> search_states(Context& context, Search& search, MakeSearch make);

}  // namespace gridlight::blizzard
