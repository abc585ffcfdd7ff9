#include "core/path/tables/cost_bands.hpp"

namespace gridlight::path {
namespace {

// Positive doubles order as their bits do. These are the exponent's and four more: sixteen bands to a doubling.
constexpr uint32_t band_number(double cost) { return std::bit_cast<uint64_t>(cost) >> 48; }

}  // namespace

CostBands::Band& CostBands::band_of(double cost) { return bands_[band_number(cost) - band_number(kLeastCost)]; }

void CostBands::add(double cost) {
  Band& band = band_of(cost);
  ++cells_;
  if (band.cells++ == 0 || cost < band.least) {
    band.least = cost;
    band.cheapest_cells = 0;
  }
  band.cheapest_cells += cost == band.least ? 1 : 0;
}

Task<bool> CostBands::update(Context& context, Preparation& progress) {
  if (!bands_.assign_zeros(band_number(kMostCost) - band_number(kLeastCost) + 1)) co_return false;
  cells_ = 0;
  for (int32_t cell = 0; cell < map_.extent.area(); ++cell) {
    if (map_.walls[cell] == 0) add(map_.cost(cell));
    if (cell % 1024 != 0 || !context.spend(256)) continue;
    progress.reach("costs", cell, map_.extent.area());
    co_await context.pause();
  }
  co_return true;
}

bool CostBands::cell_changed(const CellChange& change) {
  if (map_.is_open(change.at)) add(map_.cost(geometry_.cell(change.at)));
  if (!change.was_open) return true;
  Band& band = band_of(change.old_cost);
  --cells_;
  --band.cells;
  band.cheapest_cells -= change.old_cost == band.least ? 1 : 0;
  return band.cheapest_cells > 0 || band.cells == 0;
}

double CostBands::quantile(double share) const {
  auto below = static_cast<int32_t>(share * cells_);
  for (const Band& band : bands_) {
    below -= band.cells;
    if (below < 0) return band.least;
  }
  return 1;
}

}  // namespace gridlight::path
