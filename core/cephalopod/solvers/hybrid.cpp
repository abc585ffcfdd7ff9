// Breadth-first while the layers are small, then depth-first from each board of the last one.
#include "core/cephalopod/solvers/memo_dfs.hpp"

namespace gridlight::cephalopod {
namespace {

std::unique_ptr<Method> start(Count& count, const Query& query) {
  const int layer_moves = query.layer_moves.value_or(count.depth / 2);
  return layer_moves < count.depth ? layers_then_memo(count, query, layer_moves) : kLayers.start(count, query);
}

}  // namespace

constinit const Algorithm kHybrid{
    .info = {.name = "hybrid",
             .help = "Breadth-first for the first moves, then memoised depth-first search",
             .label = "BFS, then DFS",
             .options = "hash symmetry layerMoves",
             .steps = "layers-then-memo",
             .solution = "sum"},
    .start = start,
};

}  // namespace gridlight::cephalopod
