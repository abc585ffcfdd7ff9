#include "corridor.hpp"

namespace gridlight::path {

using corridor::RowFinder;
using corridor::WallCounts;

extern const Algorithm kCorridor{
    .info = {.name = "corridor", .help = "Walks along a row", .label = "Corridor", .prepares = "wall-counts"},
    .list_tables = [](const SearchSetup& setup,
                      TableList& tables) { tables.push_back(&setup.map.table<WallCounts>()); },
    .make_finder = [](const SearchSetup& setup) -> std::unique_ptr<Finder> {
      return std::make_unique<RowFinder>(setup);
    },
    // Once it has been prepared by name, it is the automatic choice.
    .rating =
        [](const MapTables& map, const Plan& /*plan*/) {
          const WallCounts* const walls = map.find_table<WallCounts>();
          return walls != nullptr && walls->is_chosen ? 100 : 0;
        }};

}  // namespace gridlight::path
