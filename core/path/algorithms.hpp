// The lists of the algorithms. Each is defined in algorithms/, hierarchies/ or fog/.
#pragma once

#include <array>

#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

extern const Algorithm kBfs;
extern const Algorithm kDfs;
extern const Algorithm kDijkstra;
extern const Algorithm kGreedy;
extern const Algorithm kAstar;
extern const Algorithm kBidirectional;
extern const Algorithm kIdastar;
extern const Algorithm kIddfs;
extern const Algorithm kDepthLimited;
extern const Algorithm kJps;
extern const Algorithm kJpsPlus;
extern const Algorithm kJpsBounded;
extern const Algorithm kTheta;
extern const Algorithm kAlt;
extern const Algorithm kJpsLandmarks;

extern const Algorithm kHpa;
extern const Algorithm kContractionHierarchy;
extern const Algorithm kDstarLite;

// Every module has these, and the automatic choice is made among them.
inline constexpr std::array kAlgorithms{&kBfs,     &kDfs,        &kDepthLimited,  &kIddfs,   &kDijkstra,
                                        &kGreedy,  &kAstar,      &kBidirectional, &kIdastar, &kJps,
                                        &kJpsPlus, &kJpsBounded, &kTheta,         &kAlt,     &kJpsLandmarks};
// The smallest modules leave these out. The automatic choice takes one only once prepare() has been asked for it.
inline constexpr std::array kHierarchies{&kHpa, &kContractionHierarchy};

}  // namespace gridlight::path
