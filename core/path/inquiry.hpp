// Answers queries on one atlas under one plan: prepares what they need, screens their endpoints, and searches.
#pragma once

#include "core/path/solvers/finder.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kNearestOption{.name = "nearest",
                                           .type = OptionType::Flag,
                                           .help = "If the goal cannot be reached, go as near to it as possible",
                                           .fallback = "false"};

enum class Verdict : uint8_t { Reached, Nearest, StartOnWall, GoalOnWall, Apart, OutOfMemory };

class Inquiry {
 public:
  Inquiry(Run& run, Atlas& atlas, const Plan& plan);

  // Before the first query. False if the memory budget does not allow it.
  Task<bool> prepare();
  // With no goals it visits every cell that it can, and ends as Apart.
  Task<Verdict> answer(Point start, std::span<const Point> goals);

  // Of the last query.
  Value stats() const;
  Finder& finder() { return *finder_; }
  bool is_exact() const { return plan_.exact && !(plan_.uses_table() && atlas_.table_is_foreign); }
  std::vector<Point> path;
  double cost = 0;

 private:
  Run& run_;
  Atlas& atlas_;
  Plan plan_;
  bool nearest_;
  bool screens_ = false;  // By regions.
  std::unique_ptr<Finder> finder_;
  std::vector<Point> goals_;
};

}  // namespace gridlight::path
