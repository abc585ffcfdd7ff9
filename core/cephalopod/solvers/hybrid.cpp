// Layers while they are narrow, and depth first from each board of the last one.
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
             .help = "Layers for the first moves, then memo-dfs",
             .label = "Hybrid",
             .options = "hash symmetry layerMoves",
             .steps = "layers-then-memo",
             .solution = "sum"},
    .start = start,
};

}  // namespace gridlight::cephalopod
