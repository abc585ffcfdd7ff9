#include <gtest/gtest.h>

#include <gridlight/path.hpp>

#include "core/path/hierarchies/sectors.hpp"

namespace gridlight::path {
namespace {

// A quarter of its cells are walls, and the others cost from 1 to 4.
Map rough_map(Extent extent, uint64_t seed) {
  Random random(seed);
  std::string walls;
  std::string costs;
  for (int32_t cell = 0; cell < extent.area(); ++cell) {
    walls.push_back(random.below(4) == 0 ? 1 : 0);
    costs.push_back(static_cast<char>(1 + random.below(4)));
  }
  return *make_map(extent, walls, costs);
}

TEST(Hierarchies, LoadedTablesAgreeWithDijkstra) {
  constexpr Extent kExtent{80, 72};
  const Rules rules{.diagonal = Diagonal::None, .wrap = Wrap::X};
  for (const Algorithm* algorithm : kHierarchies) {
    PreparedMap first(rough_map(kExtent, 1));
    PreparedMap second(rough_map(kExtent, 1));
    const auto saved = save_tables(first, {.algorithm = algorithm, .rules = rules});
    ASSERT_TRUE(load_tables(second, saved->bytes, {.rules = rules})->solved());
    int solved = 0;
    for (int32_t cell = 0; cell < kExtent.area(); cell += 197) {
      PathQuery query{
          .start = kExtent.point(cell), .goals = {kExtent.point(cell * 31 % kExtent.area())}, .rules = rules};
      const auto found = second.find(query);
      query.algorithm = &kDijkstra;
      const auto least = first.find(query);
      ASSERT_EQ(found->algorithm, &algorithm->info);
      ASSERT_EQ(found->status, least->status);
      if (!found->solved()) continue;
      ++solved;
      EXPECT_GE(found->answer, least->answer);
      EXPECT_LE(found->answer, least->answer * (found->optimal ? 1 : 1.2));
    }
    EXPECT_GT(solved, 10);
  }
}

TEST(Hierarchies, AnEditInsideASectorSearchesOnlyThatSector) {
  constexpr Extent kExtent{160, 48};
  PreparedMap map(*make_map(kExtent, std::string(kExtent.area(), 0)));
  const PathQuery query{.start = {{0, 24}}, .goals = {{159, 24}}, .algorithm = &kHpa};
  ASSERT_TRUE(map.prepare(query)->solved());
  const Sectors& sectors = map.table<Sectors>(*make_plan(map, query.rules));
  EXPECT_EQ(sectors.searched_sectors, 30);
  ASSERT_TRUE(map.set_cell({72, 24}, {.wall = true}));
  EXPECT_GT(map.find(query)->answer, 159);
  EXPECT_EQ(sectors.searched_sectors, 31);
}

TEST(Hierarchies, TablesOfAnotherMapAreRefused) {
  PreparedMap first(rough_map({9, 9}, 1));
  PreparedMap second(rough_map({9, 9}, 2));
  const auto saved = save_tables(first, {.algorithm = &kContractionHierarchy});
  const auto loaded = load_tables(second, saved->bytes);
  ASSERT_FALSE(loaded);
  EXPECT_TRUE(loaded.error().message.contains("another map"));
}

}  // namespace
}  // namespace gridlight::path
