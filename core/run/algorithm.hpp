// The description of an algorithm, common to every kind. A kind's own descriptor holds one of these as `info`, beside
// the function that starts it. The catalogue publishes it, and nothing else tests an algorithm's name or its place in a
// list.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridlight {

// Which frontier node is expanded next.
enum class Order : uint8_t { None, Queue, Stack, Cost, Estimate, CostPlusEstimate };

// When its answer is guaranteed to be optimal.
enum class Optimal : uint8_t { Always, WithEqualSteps, WithAdmissibleEstimate, Never };

struct AlgorithmInfo {
  std::string_view name;   // In options and links: "astar".
  std::string_view help;   // One sentence on how it works.
  std::string_view label;  // For people: "A*".
  Order order = Order::None;
  Optimal optimal = Optimal::Always;
  uint32_t supports = 0;      // The kind's features that it supports, as bits.
  std::string_view prepares;  // For the catalogue: the names of the tables that it needs, separated by spaces.
  // The options that act on it but not on every algorithm of the kind, separated by spaces.
  std::string_view options;
  // How the page draws its steps, and its solution: words that the kind's scenes know.
  std::string_view steps = "frontier";
  std::string_view solution = "cells";
};

}  // namespace gridlight
