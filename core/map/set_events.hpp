// What union-find tells its listener.
//
// In all of these, `waiting` is the number of sets and `cost` the pointers followed so far. kTake puts `detail` cells,
// from `cell` rightwards, into the set of `node`, which it makes if it is new.
#pragma once

#include "core/trace/event.hpp"

namespace gridlight {

enum SetEvent : int32_t {
  kFindRoot = kFirstOwnEvent,  // `detail` pointers led from `node` to its root, `parent`.
  kShorten,                    // `node` now points at `parent`, nearer the root.
  kUnite,                      // The root `node` now points at the root `parent`.
  kAlreadyJoined,              // `node` and `parent` turned out to have one root.
};

}  // namespace gridlight
