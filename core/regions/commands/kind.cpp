#include "core/engine/kind.hpp"

#include "core/map/commands/map_options.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/map/map_text.hpp"
#include "core/regions/commands.hpp"
#include "core/regions/solve.hpp"

namespace gridlight::regions {
namespace {

Task<Reply> read(Run& run) {
  auto map = map_of(run);
  if (!map) co_return failure(map);
  co_return describe_reading(**map);
}

// A declared map with endpoints is claimed by `path`, at the same precedence.
bool claims_declared(const Document& document, const Options& options) {
  return is_declared_map(document, options) && !has_endpoints(document, options);
}

bool claims_the_rest(const Document& /*document*/, const Options& /*options*/) { return true; }

constexpr Format kFormats[]{{Precedence::Declared, claims_declared}, {Precedence::Plain, claims_the_rest}};
constexpr auto kOptions = joined(std::array{kNeighbours}, kMapOptions);
constexpr OptionSpec kSolveOptions[]{kBounds, kLabels, kJoined};
constexpr OptionSpec kRepairOptions[]{kMethod, kFormat};
constexpr auto kGenerateOptions = joined(kGeneratorOptions, std::array{kConnect, kSeeds, kFormat});
constexpr auto kSurveyOptions = joined(kGeneratorOptions, std::array{kSeeds});
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>({{"read", read}, {"solve", solve, kSolveOptions}});
constexpr auto kCommands = joined(kFigureCommands, std::to_array<Command>({{"repair", repair, kRepairOptions},
                                                                           {"generate", generate, kGenerateOptions},
                                                                           {"survey", survey, kSurveyOptions},
                                                                           {"rebuildMaze", rebuild_maze},
                                                                           {"exportMap", export_map, {&kFormat, 1}}}));

}  // namespace

extern const Kind kKind{"regions", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"regions", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::regions
