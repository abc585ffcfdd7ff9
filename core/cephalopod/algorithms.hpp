// The counting algorithms. Each is defined in the file of its name, in solvers/.
#pragma once

#include <array>
#include <memory>

#include "core/run/algorithm.hpp"

namespace gridlight::cephalopod {

class Method;
struct Count;
struct Query;

struct Algorithm {
  AlgorithmInfo info;
  std::unique_ptr<Method> (*start)(Count& count, const Query& query);
};

extern const Algorithm kLayers;
extern const Algorithm kMemoDfs;
extern const Algorithm kHybrid;
extern const Algorithm kDoubling;
extern const Algorithm kSymmetric;

inline constexpr std::array kAlgorithms{&kLayers, &kMemoDfs, &kHybrid, &kDoubling, &kSymmetric};

}  // namespace gridlight::cephalopod
