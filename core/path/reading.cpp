#include "core/path/reading.hpp"

#include "core/map/map_text.hpp"
#include "core/path/scenario.hpp"

namespace gridlight::path {

Expected<CountedMap> read(const Document& document, const WallRule& rule, Notes& notes) {
  if (is_scenario(document)) {
    return bad_input(document.lines()[0].place(), "a Moving AI scenario file", "a map; scenarios run on theirs");
  }
  if (has_counted_header(document)) return read_counted_map(document, notes);
  auto map = read_map(document, rule, notes);
  if (!map) return failure(map);
  return CountedMap{std::move(*map)};
}

Expected<Map> read(std::string_view text, const WallRule& rule) {
  const Document document{std::string(text)};
  if (document.fault()) return Refusal(*document.fault());
  Notes notes;
  auto counted = read(document, rule, notes);
  if (!counted) return failure(counted);
  return std::move(counted->map);
}

}  // namespace gridlight::path
