#include "core/path/codingame.hpp"

#include "core/engine/reply.hpp"
#include "core/path/endpoints.hpp"
#include "core/path/solvers/finder.hpp"

namespace gridlight::path {
namespace {

// Text takes several times its size on its way to the caller.
bool is_too_long(const Run& run, const std::string& text) { return text.size() > run.memory.available() / 3; }

// Null if memory is short. These commands speak of the puzzles' own JPS+, whatever the options say.
Task<Expected<Atlas*>> atlas_with_table(Run& run, Method method = Method::JpsPlus) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return atlas;
  run.algorithm = static_cast<int>(method);
  auto plan = make_plan(run, **atlas);
  if (!plan) co_return failure(plan);
  co_return co_await (*atlas)->prepare(run, *plan) ? *atlas : nullptr;
}

}  // namespace

std::string with_two_decimals(Cost cost) {
  const Cost hundredths = (cost * 100 + kStraight / 2) >> kCostShift;
  return concat({hundredths / 100, '.', hundredths / 10 % 10, hundredths % 10});
}

std::string run_line(const Geometry& geometry, Cell cell, Cell parent, Cost cost) {
  const Point at = geometry.point(cell);
  const Point from = parent == cell ? Point{-1, -1} : geometry.point(parent);
  return concat({at.x, ' ', at.y, ' ', from.x, ' ', from.y, ' ', with_two_decimals(cost)});
}

Task<Reply> jps_table(Run& run) {
  auto source = co_await atlas_with_table(run);
  if (!source) co_return failure(source);
  if (*source == nullptr) co_return out_of_memory();
  const Atlas& atlas = **source;
  if (const auto output = run.options.given(kOutputOption.name)) {
    const Document document{std::string(*output)};
    co_return co_await check_table(run, atlas, document);
  }
  std::string text;
  for (int32_t cell = 0; cell < atlas.map.extent.area(); ++cell) {
    if (atlas.map.walls[cell] == 0) append_table_line(text, {atlas.geometry.point(cell), atlas.table.from[cell]});
    if (is_too_long(run, text)) co_return out_of_memory();
    if (run.spend(10)) co_await run.pause();
  }
  co_return Value::record().set("text", text);
}

Task<Reply> jps_run(Run& run) {
  auto source = co_await atlas_with_table(run);
  if (!source) co_return failure(source);
  if (*source == nullptr) co_return out_of_memory();
  Atlas& atlas = **source;
  auto endpoints = both_endpoints_of(run.options, atlas.map);
  if (!endpoints) co_return failure(endpoints);
  if (endpoints->goals.size() > 1) co_return refuse("the algorithm jps+ cannot serve several goals");
  if (const auto output = run.options.given(kOutputOption.name)) {
    const Document document{std::string(*output)};
    co_return co_await check_run(run, atlas, document, *endpoints->start, endpoints->goals[0]);
  }

  const Plan plan{.method = Method::JpsPlus, .ties = run.options.choice<Ties>(kTiesOption), .turns = Turns::All};
  const auto finder = make_general_finder(run, atlas, plan);
  std::vector<Cell> taken;
  finder->taken = &taken;
  Progress progress = finder->begin(*endpoints->start, endpoints->goals) ? Progress::Running : Progress::OutOfMemory;
  std::string text;
  while (progress == Progress::Running) {
    progress = finder->advance(run);
    for (const Cell cell : std::exchange(taken, {})) {
      text += run_line(atlas.geometry, cell, finder->node(cell)->parent, finder->node(cell)->cost) + '\n';
    }
    if (progress == Progress::Running) co_await run.pause();
  }
  if (progress == Progress::OutOfMemory) co_return out_of_memory();
  co_return Value::record().set("text", progress == Progress::Found ? text : text + "NO PATH\n");
}

Task<Reply> jump_table(Run& run) {
  const bool bounded = run.algorithm == static_cast<int>(Method::JpsBounded);
  auto source = co_await atlas_with_table(run, bounded ? Method::JpsBounded : Method::JpsPlus);
  if (!source) co_return failure(source);
  if (*source == nullptr) co_return out_of_memory();
  const Atlas& atlas = **source;
  const auto bytes_of = [](const auto& buffer) {
    return Value::bytes({reinterpret_cast<const uint8_t*>(buffer.data()), buffer.size() * sizeof buffer[0]});
  };
  Value reply = Value::record().set("jumps", bytes_of(atlas.table.from));
  if (bounded) reply.set("boxIndex", bytes_of(atlas.bounds.index)).set("boxes", bytes_of(atlas.bounds.boxes));
  co_return reply;
}

}  // namespace gridlight::path
