// The algorithms. Each is defined in the file of its name.
#pragma once

#include <array>
#include <memory>

#include "core/run/algorithm.hpp"

namespace gridlight::slide {

class Bound;
class Search;
struct Workspace;

// The tables that an algorithm may name in `prepares`.
inline constexpr std::string_view kDistanceTable = "distances";  // For the plain bound, before the search.
inline constexpr std::string_view kBlockerTables = "blockers";   // To sharpen it, once the search has grown.

struct Algorithm {
  AlgorithmInfo info;
  // The bound may be used only by one that prepares kDistanceTable.
  std::unique_ptr<Search> (*start)(Workspace& workspace, Bound& bound);
  int work_per_stretch = 1024;  // What one call of the search's advance() costs, in the context's units.

  bool prepares(std::string_view table) const { return info.prepares.contains(table); }
};

extern const Algorithm kBfs;
extern const Algorithm kDfs;
extern const Algorithm kAStar;
extern const Algorithm kIdaStar;

inline constexpr std::array kAlgorithms{&kBfs, &kDfs, &kAStar, &kIdaStar};

}  // namespace gridlight::slide
