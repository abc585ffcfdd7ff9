// Solves the puzzle on standard input by every algorithm of the kind named, and prints each one's answer and work.
#include <gridlight/agents.hpp>
#include <gridlight/blizzard.hpp>
#include <gridlight/cephalopod.hpp>
#include <gridlight/path.hpp>
#include <gridlight/regions.hpp>
#include <gridlight/slide.hpp>
#include <iostream>
#include <iterator>

namespace {

template <class Query>
void solve_by_each(const auto& puzzle, const auto& algorithms, auto solve) {
  for (const auto* algorithm : algorithms) {
    Query query;
    query.algorithm = algorithm;
    const auto result = solve(*puzzle, query);
    if (result) std::cout << algorithm->info.name << ' ' << result->answer << ' ' << result->stats.expanded << '\n';
  }
}

}  // namespace

#define SOLVE_AS(kind)                                                                                \
  if (name == #kind) {                                                                                \
    solve_by_each<gridlight::kind::Query>(                                                            \
        gridlight::kind::read(text), gridlight::kind::kAlgorithms,                                    \
        [](const auto& puzzle, const auto& query) { return gridlight::kind::solve(puzzle, query); }); \
  }

int main(int count, char** arguments) {
  const std::string name = count > 1 ? arguments[1] : "";
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  std::cout.precision(12);
  SOLVE_AS(agents)
  SOLVE_AS(blizzard)
  SOLVE_AS(cephalopod)
  SOLVE_AS(path)
  if (name == "path") {
    namespace path = gridlight::path;
    const auto solve = [](const auto& map, const auto& query) { return path::solve(map, query); };
    solve_by_each<path::Query>(path::read(text), path::kHierarchies, solve);
    solve_by_each<path::Query>(path::read(text), std::array{&path::kDstarLite}, solve);
  }
  SOLVE_AS(regions)
  SOLVE_AS(slide)
}
