// A Value laid out as numbers, which wasm/api/engine/tape.ts turns into a JavaScript value in one pass. Building the
// same value through Embind would cost a call for every field.
#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/value.hpp"

namespace gridlight {

class Tape {
 public:
  // Returns the tape's address. It points into the value, which is kept until the next write.
  uintptr_t write(Value value);

 private:
  void append(const Value& value);

  Value value_;
  std::vector<double> words_;
};

}  // namespace gridlight
