// What the five ways of counting have in common.
#pragma once

#include <memory>

#include "core/cephalopod/narrator.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight::cephalopod {

// One count: its question, and what is known so far.
struct Count {
  Count(Game game, MemoryBudget& budget, Recorder* recorder = nullptr)
      : start(game.board), depth(game.useful_depth()), memory(budget), narrator(recorder, boards) {}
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
  Narrator narrator;
};

enum class Step : uint8_t { More, Done, OutOfMemory };

// It is only asked about a game with at least one move.
class Method {
 public:
  virtual ~Method() = default;
  // Works for about a millisecond or less.
  virtual Step advance() = 0;
};

enum class Hash : uint8_t { Multiply, Fnv };

struct Tricks {
  Hash hash = Hash::Multiply;
  bool sum_last_layer = true;
  bool symmetry = false;
};

std::unique_ptr<Method> layers(Count& count, Tricks tricks);
// Layers for `layer_moves` moves, which may be none, and depth first from there.
std::unique_ptr<Method> layers_then_memo(Count& count, Tricks tricks, int layer_moves);
std::unique_ptr<Method> doubling(Count& count);
std::unique_ptr<Method> symmetric(Count& count);

}  // namespace gridlight::cephalopod
