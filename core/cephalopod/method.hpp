// What the five counting algorithms have in common.
#pragma once

#include <memory>

#include "core/cephalopod/game.hpp"
#include "core/cephalopod/query.hpp"
#include "core/cephalopod/trace_sampler.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight::cephalopod {

// The input and the running totals of one count.
struct Count {
  Count(Game game, MemoryBudget& budget, EventListener* listener = nullptr)
      : start(game.board), depth(game.useful_depth()), memory(budget), sampler(listener, boards) {}
  Count(const Count&) = delete;
  Count& operator=(const Count&) = delete;

  Board start;
  int depth;
  MemoryBudget& memory;

  uint32_t sum = 0;
  int64_t expanded = 0;
  int64_t states = 0;  // Entries ever put in a table.
  int64_t hits = 0;    // Look-ups that found their entry.
  BoardsByDepth boards{};
  TraceSampler sampler;
};

enum class Step : uint8_t { More, Done, OutOfMemory };

// It is only asked about a game with at least one move.
class Method {
 public:
  virtual ~Method() = default;
  // Works for about a millisecond or less.
  virtual Step advance() = 0;
};

}  // namespace gridlight::cephalopod
