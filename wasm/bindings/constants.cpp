// Prints wasm/api/generated/constants.ts: the numbers that TypeScript shares with the core. `npm run types` runs it.
#include <cctype>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/agents/events.hpp"
#include "core/agents/model/problem.hpp"
#include "core/blizzard/valley.hpp"
#include "core/cephalopod/trace_sampler.hpp"
#include "core/engine/value.hpp"
#include "core/map/map.hpp"
#include "core/map/set_events.hpp"
#include "core/path/fog/events.hpp"
#include "core/path/hierarchies/events.hpp"
#include "core/puzzle/rules.hpp"
#include "core/slide/board.hpp"
#include "core/slide/monitor.hpp"
#include "core/trace/recorder.hpp"

namespace gridlight {
namespace {

struct Enumerator {
  std::string name;
  int value;
};

// Clang ends this function's name with "[kValue = space::kName]", or with "(Type)7" for a value that has no name.
template <auto kValue>
std::string name_of() {
  std::string_view name = __PRETTY_FUNCTION__;
  name = name.substr(name.rfind("= ") + 2);
  if (name.starts_with('(')) return "";
  name = name.substr(name.rfind(':') + 1);
  if (name.starts_with('k')) name.remove_prefix(1);
  return std::string(name.substr(0, name.rfind(']')));
}

template <class Enum>
std::vector<Enumerator> enumerators_of() {
  std::vector<Enumerator> all = []<int... kValues>(std::integer_sequence<int, kValues...>) {
    return std::vector<Enumerator>{{name_of<static_cast<Enum>(kValues)>(), kValues}...};
  }(std::make_integer_sequence<int, 128>());
  std::erase_if(all, [](const Enumerator& each) { return each.name.empty(); });
  return all;
}

// As an object, in which kJumpPoint is `jumpPoint` and kFirstOwnEvent is `firstOwn`.
template <class Enum>
void print_events(const char* object, const char* comment) {
  std::printf("\n/** %s */\nexport const %s = {\n", comment, object);
  for (auto [name, value] : enumerators_of<Enum>()) {
    name[0] = static_cast<char>(std::tolower(name[0]));
    std::printf("  %s: %d,\n", name.substr(0, name.rfind("Event")).c_str(), value);
  }
  std::puts("} as const;");
}

// As separate constants, which a minifier writes in place.
void print_value_types() {
  std::puts("\n// The types of the values on a tape.");
  for (auto [name, value] : enumerators_of<Value::Type>()) {
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
    std::printf("export const %s = %d;\n", name.c_str(), value);
  }
}

void print_number(const char* name, double value, const char* comment) {
  std::printf("\n/** %s */\nexport const %s = %.15g;\n", comment, name, value);
}

}  // namespace
}  // namespace gridlight

int main() {
  using namespace gridlight;
  print_events<EventType>("EventType",
                          "The events of every kind. `summary` stands for `detail` events past the trace's cap, with "
                          "(cell, count) pairs as its payload. A kind numbers its own from `firstOwn`.");
  print_events<path::PathEvent>("PathEvent", "The events that only a path search records.");
  print_events<path::HierarchyEvent>("HierarchyEvent", "The events that only `hpa` and `ch` record.");
  print_events<path::FogEvent>("FogEvent", "The events that only a walk in fog, or `dstar-lite`, records.");
  print_events<SetEvent>("SetEvent", "The events of union-find.");
  print_events<slide::SlideEvent>("SlideEvent",
                                  "`sharpen`: `astar` has begun to use a bound that follows `detail` monsters.");
  print_events<cephalopod::OwnEvent>("CephalopodEvent", "The events that only Cephalopod's counts record.");
  print_events<agents::AgentsEvent>("AgentsEvent", "The events that only the agents' searches record.");
  print_events<agents::CauseBit>("AgentCause", "The bits above an agent's cell in a configuration.");
  print_events<agents::ConflictType>("ConflictType", "Of CBS.");
  print_events<agents::ConstraintType>("ConstraintType", "Of CBS.");
  print_events<puzzle::Question>("Question", "What the core asks of a user's rules.");
  print_value_types();
  print_number("EVENT_WORDS", 1.0 * sizeof(Event) / sizeof(int32_t), "The size of an event, in words of 32 bits.");
  print_number("TRACE_CAP", Recorder::kDefaultCap, "Links point at step numbers, so it does not change.");
  print_number("MAX_MAP_SIDE", kMaxMapSide, "In cells.");
  print_number("LEAST_COST", kLeastCost, "Of a cell of a map.");
  print_number("MOST_COST", kMostCost, "Of a cell of a map.");
  print_number("MAX_VALLEY_SIDE", blizzard::kMaxSide, "In cells.");
  print_number("MAX_SLIDE_SIDE", slide::kMaxSide, "In cells.");
  print_number("MAX_MOVE_COST", puzzle::kMostStep, "In a user's rules.");
  print_number("MAX_AGENTS", agents::kMaxAgents, "In a problem, or in a crowd.");
  print_number("MAX_PAWNS", slide::kMaxPawns, "On a slide board.");
}
