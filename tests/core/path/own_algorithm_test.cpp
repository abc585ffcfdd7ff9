// What the library does for an algorithm that it has never heard of. tests/library adds the same one to the list.
#include <gtest/gtest.h>

#include <gridlight/path.hpp>

#include "tests/core/path/own_algorithm/corridor.hpp"

namespace gridlight::path {
extern const Algorithm kCorridor;
}  // namespace gridlight::path

namespace gridlight::path::corridor {
namespace {

const Query kAlongTheRow{.start = {{0, 1}}, .goals = {{3, 1}}, .algorithm = &kCorridor};

TEST(OwnAlgorithm, ItsTableIsBuiltOnceHearsEditsAndKeepsItsState) {
  PreparedMap map(*read("....\n....\n"));
  EXPECT_EQ(map.find(kAlongTheRow)->solution.path, (std::vector<Point>{{0, 1}, {1, 1}, {2, 1}, {3, 1}}));
  ASSERT_TRUE(map.set_cell({2, 1}, {.wall = true}));
  EXPECT_EQ(map.find(kAlongTheRow)->status, Status::Unsolvable);
  ASSERT_TRUE(map.set_cell({2, 1}, {.wall = false}));
  EXPECT_EQ(map.find(kAlongTheRow)->answer, 3);
  EXPECT_EQ(map.table<WallCounts>().builds, 1);
  EXPECT_EQ(map.table<WallCounts>().queries, 3);
}

TEST(OwnAlgorithm, ItsTableCountsTowardsTheMemoryAndCanBeDropped) {
  PreparedMap map(*read("....\n....\n"));
  EXPECT_EQ(map.find(kAlongTheRow, {.memory_limit = 4})->limit, Limit::Memory);
  ASSERT_TRUE(map.find(kAlongTheRow)->solved());
  EXPECT_TRUE(map.drop_tables());
  EXPECT_EQ(map.find_table<WallCounts>(), nullptr);
  EXPECT_EQ(map.memory().used(), 0);
  EXPECT_EQ(map.find(kAlongTheRow)->answer, 3);
}

}  // namespace
}  // namespace gridlight::path::corridor
