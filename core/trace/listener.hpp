// The receiver of a search's events, and the wrappers through which a solver reports them.
#pragma once

#include <concepts>
#include <span>

#include "core/memory/edition.hpp"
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

[[gnu::always_inline]] inline bool is_heard(const EventListener* listener) {
  return listener != nullptr && !is_for_games();
}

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
  static constexpr bool kListening = true;
  EventListener* listener;
  void record(const Event& event, std::span<const int32_t> payload = {}) const {
    if (is_heard(listener)) listener->record(event, payload);
  }
};

// Whether a solver can skip building an event.
template <class Listener>
[[gnu::always_inline]] inline bool is_deaf(const Listener& listener) {
  if constexpr (std::same_as<Listener, MaybeTracer>) return !is_heard(listener.listener);
  return !Listener::kListening;
}

}  // namespace gridlight
