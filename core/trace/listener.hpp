// Who hears a search's events, and how a solver tells them.
#pragma once

#include <span>

#include "core/trace/event.hpp"

namespace gridlight {

class EventListener {
 public:
  EventListener() = default;
  EventListener(const EventListener&) = delete;
  EventListener& operator=(const EventListener&) = delete;
  virtual ~EventListener() = default;

  void record(const Event& event, std::span<const int32_t> payload = {}) { on_event(event, payload); }
  // Once true, a solver need not build payloads for ordinary events.
  virtual bool summarising() const { return false; }

 private:
  // The payload is valid only during the call.
  virtual void on_event(const Event& event, std::span<const int32_t> payload) = 0;
};

// A solver takes one of these three as a template parameter, by value. Work that only serves the trace goes under
// `if constexpr (Listener::kListening)`, so that the silent solver carries none of it.

struct Silent {
  static constexpr bool kListening = false;
  void record(const Event&, std::span<const int32_t> = {}) const {}
};

struct Tracer {
  static constexpr bool kListening = true;
  EventListener* listener;
  void record(const Event& event, std::span<const int32_t> payload = {}) const { listener->record(event, payload); }
};

// For code that is not hot enough to be compiled twice.
struct MaybeTracer {
  EventListener* listener;
  void record(const Event& event, std::span<const int32_t> payload = {}) const {
    if (listener != nullptr) listener->record(event, payload);
  }
};

}  // namespace gridlight
