// What a solver tells its listener. wasm/api/trace.ts reads the same layout.
#pragma once

#include <cstdint>

namespace gridlight {

enum EventType : int32_t {
  kStart,    // A node was put on the frontier with no parent.
  kTake,     // A node left the frontier to be expanded.
  kReach,    // A node was seen for the first time, and joined the frontier.
  kImprove,  // A cheaper path was found to a node on the frontier.
  kFound,    // The search ended at this node.
  kLayer,    // A layer, depth or round; `detail` is its number.
  kSummary,  // `detail` events past the trace's cap; the payload is (cell, count) pairs. Written by the recorder alone.
  kFirstOwnEvent = 16,  // A kind numbers its own events from here.
};

struct Event {
  int32_t type = kTake;
  int32_t node = -1;
  int32_t parent = -1;
  int32_t cell = -1;  // Where on the board to show it, row by row.
  float cost = 0;
  float estimate = 0;
  int32_t waiting = 0;   // The frontier's size once this event has happened.
  int32_t detail = 0;    // The kind's own.
  int32_t payload = -1;  // Set by the recorder: where in its payload words this event's length and words lie.
};

}  // namespace gridlight
