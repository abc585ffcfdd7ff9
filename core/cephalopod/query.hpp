// How to count, and what a count has cost. No choice here changes the answer.
#pragma once

#include <optional>

#include "core/cephalopod/algorithms.hpp"

namespace gridlight::cephalopod {

enum class Hash : uint8_t { Multiply, Fnv };

struct Query {
  const Algorithm* algorithm = nullptr;  // kSymmetric, if null.
  bool count_games = false;  // Also count the games exactly, and their distinct final boards: a second, slower search.

  // Each of these acts on the algorithms whose `info.options` names it.
  Hash hash = Hash::Multiply;
  bool sum_last_layer = true;        // Without storing it.
  bool symmetry = false;             // Store one board for its eight rotations and reflections.
  std::optional<int> layer_moves{};  // The moves played in layers; half of them if left out.

  const Algorithm& chosen() const { return algorithm != nullptr ? *algorithm : kSymmetric; }
};

struct Stats {
  int64_t expanded = 0;
  int64_t states = 0;      // Entries ever put in a table.
  int64_t table_hits = 0;  // Look-ups that found their entry.
};

}  // namespace gridlight::cephalopod
