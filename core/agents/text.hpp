// A problem as text: a map, under lines such as
//   ; agent: 0,0>4,2
//   ; guard: 2,0 2,1 2,2 2,1
#pragma once

#include "core/agents/model/problem.hpp"
#include "core/text/document.hpp"

namespace gridlight::agents {

// Whether the text has a line for an agent or a guard.
bool has_agent_lines(const Document& document);

// "0,0>4,2 1,1>3,3"
Expected<void> read_agents(const Line& list, std::vector<Agent>& agents);
// "2,0 2,1; 5,5"
Expected<void> read_guards(const Line& list, std::vector<Route>& guards);

// Takes a map that was read from the document, and adds its lines. With none for agents, a start and a goal on the map
// are one agent. The problem is not checked.
Expected<Problem> read_problem(Map map, const Document& document, Notes& notes);
// The same from a whole text, and checked.
Expected<Problem> read(std::string text);
std::string write(const Problem& problem);

}  // namespace gridlight::agents
