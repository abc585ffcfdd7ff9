#include "core/engine/kind.hpp"

#include "core/map/map_source.hpp"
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
constexpr OptionSpec kOptions[]{kNeighbours, GRIDLIGHT_MAP_OPTIONS};
constexpr OptionSpec kSolveOptions[]{kBounds, kLabels, kJoined};
constexpr OptionSpec kRepairOptions[]{kMethod, kFormat};
constexpr OptionSpec kGenerateOptions[]{GRIDLIGHT_GENERATOR_OPTIONS, kConnect, kSeeds, kFormat};
constexpr OptionSpec kSurveyOptions[]{GRIDLIGHT_GENERATOR_OPTIONS, kSeeds};
constexpr Command kCommands[]{
    {"read", read},
    {"solve", solve, kSolveOptions},
    {"repair", outside_embeds(repair), kRepairOptions},
    {"generate", outside_embeds(generate), kGenerateOptions},
    {"survey", outside_embeds(survey), kSurveyOptions},
    {"rebuildMaze", outside_embeds(rebuild_maze)},
    {"exportMap", outside_embeds(export_map), {&kFormat, 1}},
};

}  // namespace

const Kind& kind() {
  static constexpr Kind kRegions{"regions", kFormats, kAlgorithms, kOptions, kCommands};
  return kRegions;
}

}  // namespace gridlight::regions
