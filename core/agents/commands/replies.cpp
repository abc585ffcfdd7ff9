#include "core/agents/commands/replies.hpp"

#include "core/engine/reply.hpp"

namespace gridlight::agents {
namespace {

// Appends each agent's cell at each time, as `number_of` numbers cells. False if memory runs out.
bool append_cells(const Solution& solution, Buffer<int32_t>& words, auto number_of) {
  const size_t length = solution.makespan() + 1;
  if (!words.reserve(words.size() + uint64_t{solution.paths.size()} * length)) return false;
  for (const Array<Point>& path : solution.paths) {
    int32_t* const cells = words.end();
    std::ranges::transform(path, cells, number_of);
    std::fill(cells + path.size(), cells + length, cells[path.size() - 1]);
    words.truncate(words.size() + length);
  }
  return true;
}

// A plan may have a million steps but only a few thousand cells, so JavaScript makes each cell once.
bool share_cells(const Solution& solution, Extent extent, MemoryBudget& memory, Buffer<int32_t>& words) {
  Buffer<int32_t> numbers(memory);
  if (!numbers.assign(extent.area(), -1) || !words.assign(2, 0)) return false;
  for (const Array<Point>& path : solution.paths) {
    if (!words.make_room(2 * path.size())) return false;
    for (const Point cell : path) {
      if (numbers[extent.index(cell)] >= 0) continue;
      numbers[extent.index(cell)] = words[0]++;
      words.push_in_room(cell.x);
      words.push_in_room(cell.y);
    }
  }
  words[1] = solution.makespan() + 1;
  return append_cells(solution, words, [&](Point cell) { return numbers[extent.index(cell)]; });
}

}  // namespace

Value describe_stats(const Stats& stats) {
  Value described = Value::record().set("expanded", stats.expanded);
  if (stats.lower_bound) described.set("lowerBound", *stats.lower_bound);
  if (stats.first_cost) described.set("firstCost", *stats.first_cost);
  if (stats.iterations) described.set("iterations", *stats.iterations);
  return described;
}

Value describe_result(const Result& result, Extent extent, bool is_packed, MemoryBudget& memory) {
  if (!result.solved()) return describe(result, {}, describe_stats(result.stats), "algorithm");
  const Solution& solution = result.solution;
  Buffer<int32_t> words(memory);
  const bool has_room = is_packed ? append_cells(solution, words, [extent](Point cell) { return extent.index(cell); })
                                  : share_cells(solution, extent, memory, words);
  if (!has_room) return out_of_memory(describe_stats(result.stats));
  std::vector<int32_t> costs;
  costs.reserve(solution.paths.size());
  for (const Array<Point>& path : solution.paths) costs.push_back(static_cast<int32_t>(path.size() - 1));
  const auto bound = static_cast<double>(*result.stats.lower_bound);
  Value described = Value::record()
                        .set("paths", Value::list())
                        .set("costs", Value::numbers(costs))
                        .set("makespan", solution.makespan())
                        .set("gap", (result.answer - bound) / std::max(bound, 1.0));
  if (is_packed) {
    described.set("cells", Value::int32s(std::move(words)));
  } else {
    described.set("paths", Value::shared_points(std::move(words)));
  }
  return describe(result, std::move(described), describe_stats(result.stats));
}

}  // namespace gridlight::agents
