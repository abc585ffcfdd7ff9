// The events that only a path search records.
#pragma once

#include "core/trace/event.hpp"

namespace gridlight::path {

// In the shared events `node` and `parent` are cells. The search from the goal, in `bidirectional`, sets `detail` to 1
// and adds the map's area to them. With a turn cost they are states: see movement/steps.hpp. A layer is a round of
// `idastar`, with its bound in `cost`.
enum PathEvent : int32_t {
  kScan = kFirstOwnEvent,  // `detail` cells were scanned from `cell`; the payload is each run's first and last cell.
  kStage,                  // A Stage of the preprocessing begins; `detail` says which.
  kJumpPoint,              // `cell` is a primary jump point for the directions in `detail`.
  kSweep,                  // The row that starts at `cell` now has its distances for the direction `detail`.
  kRuledOut,               // The goal bounds of the jump from `parent` to `cell` miss the goal.
  kRetreat,                // `idastar` leaves this cell, and goes back to its parent.
  kOverBound,              // `idastar` does not enter this cell in this round.
  kMeet,                   // The two halves of `bidirectional` make a path of `cost` through this cell.
  kSight,                  // `theta` tests the line from `parent` to `cell`; `detail` is 1 if it is clear.
  kLandmark,               // Landmark number `detail` of the start's region is at `cell`.
  kBound,  // Landmark `detail` gives the best bound at `cell`: it is `cost` from there, and `estimate` from the goal.
};

enum Stage : int32_t { kPrimaryJumpPoints, kStraightSweeps, kDiagonalSweeps, kSearching };

}  // namespace gridlight::path
