// The hot loop of `bitset`: one minute of the cloud, from one layer into the next.
#pragma once

#include "core/blizzard/solvers/forecast.hpp"

namespace gridlight::blizzard {

// The strips to step, and the distances between blocks that the loop needs.
struct Strips {
  static Strips of(const Forecast& forecast, int first, int last, const Block* empty) {
    return {first, last - first + 1, forecast.bands, forecast.tall, forecast.wide, forecast.strips * forecast.bands,
            empty};
  }

  int first;
  int count;
  int bands;
  int tall;
  int wide;
  int layer_size;
  const Block* empty;  // A strip of zeros, to stand beside the first and the last.
};

// `cells` is the first strip to step; the next layer follows this one in memory. The planes are of the next minute.
using StepMinute = void (*)(const Strips& strips, const Block* north, const Block* south, const uint8_t* east,
                            const uint8_t* west, Block* cells);

StepMinute step_for(const Forecast& forecast);

}  // namespace gridlight::blizzard
