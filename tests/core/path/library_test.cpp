// The typed library, through its public header alone.
#include <gtest/gtest.h>

#include <gridlight/path.hpp>

namespace gridlight::path {
namespace {

constexpr std::string_view kBend = "S.#.\n..#G\n....\n";

struct Log final : EventListener {
  std::vector<Event> events;
  void on_event(const Event& event, std::span<const int32_t> /*payload*/) override { events.push_back(event); }
};

Map open_ground(int side) { return *make_map({side, side}, std::string(side * side, 0)); }

TEST(PathLibrary, PlainValuesMakeTheMapThatTextDoes) {
  auto map = make_map({3, 1}, std::string{0, 1, 0});
  ASSERT_TRUE(map && set_costs(*map, std::array{0.5, 3.0, 1.0}));
  map->set_edge({1, 0}, kEast, Edge::Out);
  map->set_arrow({2, 0}, kWest);
  const std::string text = "; cost 0.5: 0,0\n; cost 3: 1,0\n; one-way east: 1,0\n.#<\n";
  EXPECT_EQ(write_map(*map), text);
  EXPECT_EQ(read(text)->exits, map->exits);
  EXPECT_EQ(read("S.\n.").error().place.line, 2);
}

TEST(PathLibrary, ReadsALattice) {
  const auto map = read("+--+--+\n S >  |\n+--+ v+\n|G   3|\n+--+--+\n");
  ASSERT_TRUE(map);
  EXPECT_EQ(write_map(*map),
            "; default diagonal: none\n; wall east: 1,0 1,1\n; wall south: 0,0 0-1,1\n; one-way east: 0,0\n"
            "; one-way south: 1,0\nS.\nG3\n");
  EXPECT_EQ(solve(*map)->answer, 5);
  EXPECT_EQ(read("+-+-+\n|S?G|\n+-+-+\n").error().place.column, 3);
  EXPECT_FALSE(read("+-+-+\n|S G|\n+-+-+\n|   |\n"));
}

TEST(PathLibrary, EveryAlgorithmFindsAPathAndIsHeard) {
  const Map map = *read(kBend);
  for (const Algorithm* algorithm : kAlgorithms) {
    Log log;
    const auto result = solve(map, {.algorithm = algorithm}, {.listener = &log});
    ASSERT_TRUE(result && result->solved()) << algorithm->info.name;
    EXPECT_EQ(result->algorithm, &algorithm->info);
    EXPECT_EQ(result->solution.path.back(), (Point{3, 1}));
    EXPECT_EQ(log.events.back().type, kFound);
    EXPECT_EQ(solve(map, {.algorithm = algorithm})->answer, result->answer);
    if (result->optimal) {
      EXPECT_EQ(result->answer, 4 + std::numbers::sqrt2);
    }
  }
}

TEST(PathLibrary, AQueryOutOfRangeIsRefused) {
  const Map map = *read(kBend);
  const auto found = [&](const Query& query) {
    const auto result = solve(map, query);
    return result ? "nothing" : result.error().found;
  };
  EXPECT_EQ(found({.start = {{4, 0}}}), "the start 4,0 outside the map");
  EXPECT_EQ(found({.weight = -1}), "-1 for weight");
  EXPECT_EQ(found({.rules = {.diagonal_cost = 2.5}}), "2.5 for diagonalCost");
  EXPECT_EQ(found({.rules = {.turn_cost = NAN}}), "NaN for turnCost");
  EXPECT_EQ(found({.rules = {.unit_size = 0}}), "0 for unitSize");
  EXPECT_EQ(found({.rules = {.portals = std::vector<Portal>{{{0, 0}, {0, 9}}}}}), "a portal to 0,9 outside the map");
  EXPECT_FALSE(solve(map, {.algorithm = &kJps, .rules = {.wrap = Wrap::X}}));
}

TEST(PathLibrary, EndsAtAMemoryLimitAndWhenToldToStop) {
  const Map map = open_ground(400);
  const Query query{.start = {{0, 0}}, .goals = {{399, 399}}, .algorithm = &kDijkstra};
  EXPECT_EQ(solve(map, query, {.memory_limit = 1000})->limit, Limit::Memory);
  int asked = 0;
  const auto stopped = solve(map, query, {.should_stop = [&] { return ++asked == 3; }});
  EXPECT_EQ(stopped->status, Status::Limit);
  EXPECT_EQ(stopped->limit, Limit::Stopped);
  EXPECT_GT(stopped->stats.expanded, 0);
}

TEST(PathLibrary, APreparedMapFollowsItsChanges) {
  PreparedMap map(open_ground(3));
  const Query across{.start = {{0, 1}}, .goals = {{2, 1}}};
  EXPECT_EQ(map.find(across)->algorithm, &kJpsPlus.info);
  ASSERT_TRUE(map.set_area({1, 0}, {1, 3}, std::array<uint8_t, 3>{1, 1, 1}, std::array{1.0, 2.5, 1.0}));
  EXPECT_EQ(map.find(across)->status, Status::Unsolvable);
  ASSERT_TRUE(map.set_cell({1, 1}, {.wall = false}));
  EXPECT_EQ(map.find(across)->answer, 3.5);
  EXPECT_EQ(map.find_all(std::array<Point, 2>{{{2, 1}, {1, 1}}})->costs[0], 2.5);
  EXPECT_EQ(map.distances({.cells = {{1, 1}}})->costs[3], 1);
  const auto field = map.flow_field({.cells = {{1, 1}}});
  EXPECT_EQ(field->costs[3], 2.5);
  EXPECT_EQ(field->next[3], 4);
  EXPECT_TRUE(map.drop_tables());
  EXPECT_EQ(map.memory().used(), 0);
}

// Under the sanitizers, on the smallest maps, where edges meet themselves and units overlap themselves.
TEST(PathLibrary, ExactAlgorithmsAndFieldsAgreeUnderRandomRules) {
  Random random(1);
  for (int game = 0; game < 300; ++game) {
    const Extent extent{random.between(1, 6), random.between(1, 6)};
    const auto cell = [&] { return Point{random.below(extent.width), random.below(extent.height)}; };
    PreparedMap map(*make_map(extent, std::string(extent.area(), 0)));
    Query query{.rules = {.diagonal = Diagonal(random.below(4)), .wrap = Wrap(random.below(4))}, .smooth = true};
    if (random.chance(0.3)) query.rules.unit_size = random.between(2, 7);
    if (random.chance(0.3)) query.rules.portals = {{cell(), cell(), 0}, {cell(), cell(), 2}};
    for (int round = 0; round < 6; ++round) {
      CellEdit edit{.wall = random.chance(0.3), .cost = random.chance(0.8) ? 1 : 0.25 * random.between(1, 20)};
      if (random.chance(0.2)) edit.arrow = kStraightDirections[random.below(4)];
      if (random.chance(0.3)) edit.edges[random.below(4)] = Edge(random.below(4));
      ASSERT_TRUE(map.set_cell(cell(), edit));
      query.start = cell();
      query.goals = {cell()};
      const double best = map.flow_field({query.goals, query.rules})->costs[extent.index(*query.start)];
      for (const Algorithm* algorithm : kAlgorithms) {
        query.algorithm = algorithm;
        const auto result = map.find(query);
        if (!result) continue;
        ASSERT_EQ(result->solved(), best < INFINITY) << algorithm->info.name;
        if (result->optimal) {
          ASSERT_NEAR(result->answer, best, 1e-5) << algorithm->info.name;
        }
      }
    }
  }
}

}  // namespace
}  // namespace gridlight::path
