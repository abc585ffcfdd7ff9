#include "core/map/portal_text.hpp"

#include <algorithm>

#include "core/map/grid_map.hpp"

namespace gridlight {

std::optional<Portal> parse_portal(std::string_view word) {
  const size_t arrow = word.find('>');
  const size_t equals = std::min(word.find('='), word.size());
  if (arrow > equals) return std::nullopt;
  const auto from = parse_point(word.substr(0, arrow));
  const auto to = parse_point(word.substr(arrow + 1, equals - arrow - 1));
  const auto cost = parse_decimal(equals == word.size() ? "1" : word.substr(equals + 1));
  return from && to && cost ? std::optional(Portal{*from, *to, *cost}) : std::nullopt;
}

Expected<void> read_portals(const Line& line, const Map& map, std::vector<Portal>& portals) {
  for (const std::string_view word : split(line.text)) {
    const Place place = line.number == 0 ? Place{} : line.place_of(word);
    const auto portal = parse_portal(word);
    if (!portal) {
      return bad_input(place, in_quotes(word) + " among the portals", "two cells and perhaps a cost, as 0,0>4,4=2.5");
    }
    if (auto valid = check_portals(map, {&*portal, 1}); !valid) {
      valid.error().place = place;
      return valid;
    }
    portals.push_back(*portal);
  }
  return {};
}

std::string write_portals(std::span<const Portal> portals) {
  std::string text;
  for (const auto& [from, to, cost] : portals) {
    text += concat({' ', from.x, ',', from.y, '>', to.x, ',', to.y});
    if (cost != 1) text += '=' + cost_text(cost);
  }
  return text;
}

}  // namespace gridlight
