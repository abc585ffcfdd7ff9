// A solver takes one of these as a template parameter, by value. Work that only serves the trace goes under
// `if constexpr (Listener::kListening)`, so that the silent solver carries none of it.
#pragma once

#include <span>

#include "core/trace/recorder.hpp"

namespace gridlight {

struct Silent {
  static constexpr bool kListening = false;
  void record(const Event&, std::span<const int32_t> = {}) const {}
  static constexpr bool wants_payloads() { return false; }
};

struct Tracer {
  static constexpr bool kListening = true;
  Recorder* recorder;
  void record(const Event& event, std::span<const int32_t> payload = {}) const { recorder->record(event, payload); }
  bool wants_payloads() const { return !recorder->summarising(); }
};

}  // namespace gridlight
