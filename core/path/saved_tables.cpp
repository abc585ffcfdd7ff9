#include "core/path/saved_tables.hpp"

#include "core/path/algorithms.hpp"
#include "core/path/algorithms/jumps/goal_bounds.hpp"
#include "core/path/algorithms/landmarks/landmarks.hpp"
#include "core/path/hierarchies/archive.hpp"
#include "core/path/hierarchies/contraction_hierarchy.hpp"
#include "core/path/hierarchies/sectors.hpp"

namespace gridlight::path {
namespace {

constexpr std::array<char, 8> kSignature{'G', 'L', 'T', 'A', 'B', 'L', 'E', 'S'};
// It changes whenever the layout or the meaning of a saved table does.
constexpr uint32_t kVersion = 1;

struct Header {
  std::array<char, 8> signature = kSignature;
  uint32_t version = kVersion;
  std::array<char, 20> algorithm{};
  Extent extent;
  uint64_t map_hash = 0;
  uint64_t rules_hash = 0;

  std::string_view name() const { return {algorithm.begin(), std::ranges::find(algorithm, '\0')}; }
};

Task<Header> header_for(Context& context, const Map& map, const Plan& plan) {
  Header header{.extent = map.extent};
  std::ranges::copy(plan.algorithm->info.name.substr(0, header.algorithm.size()), header.algorithm.begin());
  Hash cells;
  for (int y = 0; y < map.extent.height; ++y) {
    cells.add_row(map, y);
    if (context.spend(map.extent.width / 16)) co_await context.pause();
  }
  Hash rules;
  rules.add(std::bit_cast<uint32_t>(plan.steps));
  rules.add(plan.landmarks);
  rules.add(plan.turn_cost != 0 && plan.facing ? 1 + *plan.facing : 0);
  for (const double cost : {plan.diagonal_cost, plan.turn_cost}) rules.add(std::bit_cast<uint64_t>(cost));
  rules.add_bytes(std::as_bytes(plan.portals));
  header.map_hash = cells.value;
  header.rules_hash = rules.value;
  co_return header;
}

// Writes or reads the one table of the plan's algorithm that is slow to build, and returns it. The others are built
// again about as fast as they could be read.
Table* transfer(Archive& archive, MapTables& map, const Plan& plan) {
  const std::string_view prepares = plan.algorithm->info.prepares;
  if (prepares.contains("contraction-hierarchy")) {
    auto& table = map.table<ContractionHierarchy>(plan);
    archive.transfer(table.ranks, table.states, table.first_arc, table.arcs, table.chains);
    return &table;
  }
  if (prepares.contains("sectors")) {
    auto& table = map.table<Sectors>(plan);
    archive.transfer(table.parts);
    for (SectorLevel& level : table.levels)
      archive.transfer(level.entries, level.exits, level.costs, level.routes, level.parent_parts);
    archive.has_room = archive.has_room && table.clear_backlogs();
    return &table;
  }
  if (prepares.contains("goal-bounds")) {
    auto& table = map.table<GoalBounds>();
    archive.transfer(table.index, table.boxes, table.first_fan, table.fans);
    return &table;
  }
  if (!prepares.contains("landmarks")) return nullptr;
  auto& table = map.table<Landmarks>(plan);
  archive.transfer(table.scale, table.axes, table.count, table.lanes, table.distances, table.weights);
  return &table;
}

Refusal damaged() { return refuse("the saved tables are damaged or incomplete; save them again"); }

Expected<Header> read_header(std::span<const uint8_t> bytes) {
  Header header{.signature = {}};
  if (!bytes.empty()) std::memcpy(static_cast<void*>(&header), bytes.data(), std::min(bytes.size(), sizeof header));
  if (header.signature != kSignature)
    return bad_input({}, "other data as the saved tables", "what saveTables returned");
  if (header.version != kVersion) {
    return refuse(concat({"the tables were saved in format version ", int64_t{header.version},
                          ", and this Gridlight reads version ", int64_t{kVersion}, "; save them again"}));
  }
  if (bytes.size() < sizeof header + sizeof(uint64_t)) return damaged();
  Hash whole;
  whole.add_bytes(std::as_bytes(bytes.first(bytes.size() - sizeof whole.value)));
  if (std::memcmp(&whole.value, bytes.last(sizeof whole.value).data(), sizeof whole.value) != 0) return damaged();
  return header;
}

const Algorithm* algorithm_named(std::string_view name) {
  for (const std::span<const Algorithm* const> list :
       {std::span<const Algorithm* const>(kAlgorithms), {kHierarchies}}) {
    for (const Algorithm* algorithm : list) {
      if (algorithm->info.name == name) return algorithm;
    }
  }
  return nullptr;
}

}  // namespace

Task<Expected<void>> save_tables(Context& context, PreparedMap& map, const PathQuery& query, SavedTables& result) {
  if (auto done = co_await map.prepare(context, query, result); !done || !result.solved()) co_return done;
  PathQuery settled = query;
  settled.algorithm = algorithm_of(result.algorithm);
  auto derived = map.with_terrain_costs(query.rules, true);
  if (!derived) co_return failure(derived);
  PreparedMap& searched = **derived;
  auto plan = make_plan(searched, settled, {.is_preparing = true});
  if (!plan) co_return failure(plan);
  Header header = co_await header_for(context, searched.map, *plan);
  // The bytes are the caller's, so they do not count towards the map's limit.
  MemoryBudget unlimited(UINT64_MAX);
  Buffer<uint8_t> bytes(unlimited);
  Archive archive(bytes);
  archive.transfer(header);
  transfer(archive, searched, *plan);
  Hash whole;
  whole.add_bytes(std::as_bytes(std::span(bytes)));
  archive.transfer(whole.value);
  if (archive.has_room) {
    result.bytes = Array(std::move(bytes));
  } else {
    result.end_out_of_memory();
  }
  co_return Expected<void>();
}

Task<Expected<void>> load_tables(Context& context, PreparedMap& map, std::span<const uint8_t> bytes,
                                 const PathQuery& query, PathResult& result) {
  auto saved = read_header(bytes);
  if (!saved) co_return failure(saved);
  PathQuery settled = query;
  settled.algorithm = algorithm_named(saved->name());
  if (settled.algorithm == nullptr || (query.algorithm != nullptr && query.algorithm != settled.algorithm)) {
    co_return refuse(concat({"the tables were saved for another algorithm, ", in_quotes(saved->name())}));
  }
  auto derived = map.with_terrain_costs(query.rules, true);
  if (!derived) co_return failure(derived);
  PreparedMap& searched = **derived;
  auto plan = make_plan(searched, settled, {.is_preparing = true});
  if (!plan) co_return failure(plan);
  result.algorithm = &settled.algorithm->info;
  const Header wanted = co_await header_for(context, searched.map, *plan);
  if (saved->extent != wanted.extent) {
    co_return refuse(concat(
        {"the tables were saved for another map, of ", saved->extent.width, " by ", saved->extent.height, " cells"}));
  }
  if (saved->map_hash != wanted.map_hash) co_return refuse("the tables were saved for another map, whose cells differ");
  if (saved->rules_hash != wanted.rules_hash) {
    co_return refuse("the tables were saved under other movement rules; give the same options as when saving");
  }
  Archive archive(bytes.subspan(sizeof(Header)));
  if (Table* table = transfer(archive, searched, *plan)) {
    table->is_built = archive.has_room && !archive.is_cut_short;
    // A contraction hierarchy's core is not saved.
    table->is_current = table->is_built && settled.algorithm != &kContractionHierarchy;
  }
  if (archive.is_cut_short) co_return damaged();
  if (archive.has_room) co_return co_await map.prepare(context, settled, result);
  result.end_out_of_memory();
  co_return Expected<void>();
}

}  // namespace gridlight::path
