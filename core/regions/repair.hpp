// Repairs a map so that it has one region.
#pragma once

#include "core/map/map.hpp"
#include "core/memory/array.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

enum class RepairMethod : uint8_t {
  Tunnels,  // Opens the walls, and removes the thin walls, along a minimum spanning tree of the regions.
  Largest,  // Fills every region but the largest.
};

struct RepairQuery {
  RepairMethod method = RepairMethod::Tunnels;
  int neighbours = 4;      // Or 8.
  std::optional<Hex> hex;  // As the map says if left out.
  Wrap wrap = Wrap::None;
  std::optional<std::vector<Portal>> portals;  // The map's if left out.
};

// The answer is the number of regions that there were.
struct RepairResult : Outcome {
  Map map;
  Array<int32_t> changed;  // The cells that were opened or filled.
  Array<int32_t> tunnels;  // Three numbers each: the floor cells at its two ends, and the walls between them.
};

// Refuses a map with no floor cell.
Task<Expected<void>> repair(Context& context, const Map& map, const RepairQuery& query, RepairResult& result);

}  // namespace gridlight::regions
