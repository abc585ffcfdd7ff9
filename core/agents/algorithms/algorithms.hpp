// The ways to plan for many agents.
#pragma once

#include "core/agents/search/instance.hpp"

namespace gridlight::agents {

struct Algorithm {
  AlgorithmInfo info;
  // Ends the instance's result. False if it has not: it has used up `allowance` work, or memory has run out.
  Task<bool> (*start)(Context& context, Instance& instance, int64_t allowance);
};

inline constexpr int64_t kUnlimited = INT64_MAX / 2;

extern const Algorithm kPrioritized;
extern const Algorithm kCbs;
extern const Algorithm kLacam;
extern const Algorithm kLns;

inline constexpr std::array kAlgorithms{&kPrioritized, &kCbs, &kLacam, &kLns};

}  // namespace gridlight::agents
