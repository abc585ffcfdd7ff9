#include "core/agents/text.hpp"

#include <algorithm>

#include "core/map/map_text.hpp"

namespace gridlight::agents {
namespace {

// The list in a line such as `; guard: 2,0 2,1`. Unless that begins with a cell, the line is an ordinary comment.
std::optional<Line> list_in(Line line, std::string_view name) {
  const size_t colon = line.text.starts_with(';') ? line.text.find(':') : std::string_view::npos;
  if (colon == std::string_view::npos) return std::nullopt;
  std::string_view label = trim(line.text.substr(1, colon - 1));
  if (label.size() == name.size() + 1 && to_lower(label.back()) == 's') label.remove_suffix(1);
  const std::string_view list = trim(line.text.substr(colon + 1));
  if (!equal_ignoring_case(label, name) || !parse_point(list.substr(0, list.find_first_of(" \t>;"))))
    return std::nullopt;
  line.indent += static_cast<int>(list.data() - line.text.data());
  line.text = list;
  return line;
}

bool is_agent_line(const Line& line) { return list_in(line, "agent") || list_in(line, "guard"); }

// An option has no place in the text.
Place place_in(const Line& list, std::string_view word) { return list.number == 0 ? Place{} : list.place_of(word); }

}  // namespace

bool has_agent_lines(const Document& document) { return std::ranges::any_of(document.lines(), is_agent_line); }

Expected<void> read_agents(const Line& list, std::vector<Agent>& agents) {
  for (const std::string_view word : split(list.text, " \t\r\n;")) {
    const size_t arrow = std::min(word.find('>'), word.size() - 1);
    const auto start = parse_point(word.substr(0, arrow));
    const auto goal = parse_point(word.substr(arrow + 1));
    if (!start || !goal) {
      return bad_input(place_in(list, word), concat({in_quotes(word), " as agent ", agents.size()}),
                       "a start and a goal, such as 0,0>4,2");
    }
    agents.push_back({*start, *goal});
  }
  return {};
}

Expected<void> read_guards(const Line& list, std::vector<Route>& guards) {
  for (const std::string_view cells : split(trim(list.text), ";")) {
    Route& route = guards.emplace_back();
    for (const std::string_view word : split(cells, " \t\r\n")) {
      const auto cell = parse_point(word);
      if (!cell) {
        return bad_input(place_in(list, word), concat({in_quotes(word), " in the route of guard ", guards.size() - 1}),
                         "a column and a row, such as 3,4");
      }
      route.push_back(*cell);
    }
  }
  return {};
}

Expected<Problem> read_problem(Map map, const Document& document, Notes& notes) {
  Problem problem;
  for (const Line& line : document.lines()) {
    Expected<void> read;
    if (const auto agents = list_in(line, "agent")) {
      read = read_agents(*agents, problem.agents);
    } else if (const auto guards = list_in(line, "guard")) {
      read = read_guards(*guards, problem.guards);
    }
    if (!read) return failure(read);
  }
  std::string comments;
  for (const std::string_view comment : split(map.comments, "\n")) {
    if (!is_agent_line({comment})) comments += concat({comment, '\n'});
  }
  if (problem.agents.empty() && map.start && map.goals.size() == 1) {
    problem.agents.push_back({*map.start, map.goals[0]});
  } else if (map.start || !map.goals.empty()) {
    notes.add("Skipped the map's own start and goals.");
  }
  if (map.has_costs()) notes.add("Skipped the map's costs: every step of an agent takes the same time.");
  problem.map = {.extent = map.extent,
                 .walls = std::move(map.walls),
                 .comments = std::move(comments),
                 .settings = map.settings,
                 .exits = std::move(map.exits),
                 .portals = std::move(map.portals),
                 .hex = map.hex};
  return problem;
}

Expected<Problem> read(std::string text) {
  const Document document(std::move(text));
  if (document.fault()) return Refusal(*document.fault());
  Notes notes;
  auto map = read_map(document, {}, notes);
  if (!map) return failure(map);
  auto problem = read_problem(std::move(*map), document, notes);
  if (!problem) return problem;
  if (auto checked = check_problem(*problem); !checked) return failure(checked);
  return problem;
}

std::string write(const Problem& problem) {
  std::string lines;
  for (const auto [start, goal] : problem.agents)
    lines += concat({"; agent: ", cell_text(start), '>', cell_text(goal), '\n'});
  for (const Route& route : problem.guards) {
    lines += "; guard:";
    for (const Point cell : route) lines += " " + cell_text(cell);
    lines += '\n';
  }
  return write_map(problem.map).insert(problem.map.comments.size(), lines);
}

}  // namespace gridlight::agents
