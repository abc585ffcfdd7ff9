// Path for games, with the hierarchies and with saved tables.
#include "core/path/algorithms.hpp"
#include "core/path/commands/saved_tables.hpp"

namespace gridlight::path {
namespace {

constexpr auto kInfos = joined(infos_of(kAlgorithms), infos_of(kHierarchies));
constexpr auto kCommands =
    joined(kSearchCommands<map_from_grid>, kOpenMapCommands<map_from_grid>, kSavedTableCommands<map_from_grid>);

}  // namespace

extern const Kind kHierarchiesKind{"path", {}, kInfos, kOptions, kCommands, kFeatureNames};

}  // namespace gridlight::path
