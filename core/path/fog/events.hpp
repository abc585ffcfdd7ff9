// The events that only a walk in fog, or D* Lite, records.
#pragma once

#include "core/path/events.hpp"

namespace gridlight::path {

// Each plan's own search lies between its kPlan and its kRoute. D* Lite searches from the goal, so there a node's
// `cost` is that of going to the goal, and its `parent` is its next step.
enum FogEvent : int32_t {
  kSee =
      kFirstOwnEvent + 16,  // From `cell`, the walker first sees the payload's cells; `detail` are not as it assumed.
  kPlan,                    // It plans from `cell`, after `detail` earlier plans.
  kRoute,                   // The payload is the cells of the path that it has planned, which costs `cost`.
  kWalk,     // It moves from `parent` to `cell`. It has then walked `cost`, and expects to walk `estimate` more.
  kRaise,    // D* Lite expands a node whose `cost` has become too low, and discards that cost.
  kRestore,  // A node leaves D* Lite's frontier unexpanded, since its old cost is right again.
};

}  // namespace gridlight::path
