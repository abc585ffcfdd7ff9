// A solver takes one of these as a template parameter, by value. Work that only serves the trace goes under
// `if constexpr (Listener::kListening)`, so that the silent solver carries none of it.
#pragma once

#include <span>

#include "core/trace/recorder.hpp"

namespace gridlight {

struct Silent {
  static constexpr bool kListening = false;
  void record(const Event&, std::span<const int32_t> = {}) const {}
};

struct Tracer {
  static constexpr bool kListening = true;
  Recorder* recorder;
  void record(const Event& event, std::span<const int32_t> payload = {}) const { recorder->record(event, payload); }
};

// For code that is not hot enough to be compiled twice.
struct MaybeTracer {
  Recorder* recorder;

  void record(const Event& event, std::span<const int32_t> payload = {}) const {
    if (recorder != nullptr) recorder->record(event, payload);
  }
};

}  // namespace gridlight
