#include "core/trace/recorder.hpp"

#include <gtest/gtest.h>

#include <array>

namespace gridlight {
namespace {

TEST(Recorder, PayloadOffsetsRunOnAcrossBatches) {
  Recorder recorder;
  recorder.record({}, std::array{7, 8});
  recorder.start_batch();
  recorder.record({}, std::array{9});
  EXPECT_EQ(recorder.events()[0].payload, 3);
  EXPECT_EQ(std::vector(recorder.payload().begin(), recorder.payload().end()), (std::vector{1, 9}));
}

TEST(Recorder, PastItsCapCountsEventsAndHeatButKeepsTheEnd) {
  Recorder recorder(10);
  for (int i = 0; i < 110; ++i) recorder.record({.cell = i % 2});
  recorder.record({.type = kFound});
  ASSERT_EQ(recorder.events().size(), 12U);
  EXPECT_EQ(recorder.events()[10].type, kSummary);
  EXPECT_EQ(recorder.events()[10].detail, 100);
  EXPECT_EQ(std::vector(recorder.payload().begin(), recorder.payload().end()), (std::vector{4, 0, 50, 1, 50}));
  EXPECT_EQ(recorder.events()[11].type, kFound);
}

}  // namespace
}  // namespace gridlight
