// The events that only the agents' searches record. docs/agents.md says what each algorithm records, and with what.
#pragma once

#include "core/trace/event.hpp"

namespace gridlight::agents {

enum AgentsEvent : int32_t {
  kPlanned = kFirstOwnEvent,  // An agent's path was found and reserved.
  kStuck,                     // An agent has no path, or PIBT has no step.
  kRevisit,                   // PIBT's step led to a configuration that was known.
  kBacktrack,                 // Every step from a configuration has been tried.
  kRejected,                  // Replanning a group did not lower the cost.
  kMerged,                    // CBS fell back to one search over all agents together.
};

// In a configuration, these bits above an agent's cell say why it moved.
enum CauseBit : int32_t { kPushedBit = 29, kForcedBit };

enum class ConflictType : uint8_t { Cell, Swap, Corridor, Target };

enum class ConstraintType : uint8_t {
  Cell,         // The agent may not be on the cell from `begin` to `end`.
  Move,         // It may not arrive on the cell from `from` at `begin`.
  FinishAfter,  // Its last arrival is after `begin`.
  FinishBy,     // Its last arrival is by `begin`, so from then on no other agent may be on the cell, which is its goal.
};

}  // namespace gridlight::agents
