#include "core/map/commands/map_source.hpp"

#include "core/map/commands/grid_source.hpp"
#include "core/map/commands/map_options.hpp"
#include "core/map/counted_text.hpp"
#include "core/map/map_text.hpp"

namespace gridlight {
namespace {

Expected<Map> read_text(Puzzle& puzzle, const Options& options) {
  const Document& document = puzzle.document();
  if (is_declared_map(document, options) || !has_counted_header(document))
    return read_map(document, wall_rule_of(options), puzzle.notes);
  auto counted = read_counted_map(document, puzzle.notes);
  if (!counted) return failure(counted);
  return std::move(counted->map);
}

}  // namespace

Expected<Map*> map_of(Request& request) {
  Puzzle& puzzle = request.puzzle;
  if (Map* kept = puzzle.kept<Map>()) return kept;
  auto map = has_grid(puzzle) ? read_grid(puzzle, request.options) : read_text(puzzle, request.options);
  if (!map) return failure(map);
  if (auto laid = take_overlays(puzzle, *map); !laid) return failure(laid);
  return &puzzle.keep<Map>(std::move(*map));
}

bool has_endpoints(const Document& document, const Options& options) {
  return options.has(kStartOption.name) || options.has(kGoalOption.name) || options.has(kGoalsOption.name) ||
         has_endpoints(document, wall_rule_of(options));
}

bool is_declared_map(const Document& document, const Options& options) {
  return is_declared_map(document, wall_rule_of(options));
}

bool is_certain_map(const Document& document, const Options& options) {
  return is_certain_map(document, wall_rule_of(options));
}

Value describe_reading(const Map& map) {
  Value settings = Value::list();
  for (const std::string_view name : split(map.settings)) settings.push(name);
  return Value::record().set("text", write_map(map)).set("settings", std::move(settings));
}

}  // namespace gridlight
