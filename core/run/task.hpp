// A computation that can pause. A solver is a coroutine that awaits `context.pause()` between stretches of work, and
// may await other tasks. Destroying a paused task frees all that it holds: that is how cancel and time limits work.
//
// Variables that live across a pause sit in the coroutine's frame, not in registers, so a hot loop belongs in a plain
// function that the coroutine calls. Parameters taken by reference must outlive the task.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace gridlight {

// The innermost task under way. Tasks hand over by changing it and returning to the driver's loop, since WebAssembly
// cannot be relied on for the tail calls that would otherwise keep the stack flat.
struct Cursor {
  std::coroutine_handle<> next;
};

struct PromiseLinks {
  Cursor* cursor = nullptr;
  std::coroutine_handle<> caller;
};

template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type : PromiseLinks {
    std::optional<T> value;

    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept {
      cursor->next = caller;
      return {};
    }
    void return_value(T result) { value.emplace(std::move(result)); }
    void unhandled_exception() { std::abort(); }
  };

  Task() = default;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // For the driver, which then resumes `cursor.next` until there is none.
  void start(Cursor& cursor, std::coroutine_handle<> caller = {}) {
    handle_.promise().cursor = &cursor;
    handle_.promise().caller = caller;
    cursor.next = handle_;
  }

  // Once it has ended.
  T result() { return std::move(*handle_.promise().value); }

  bool await_ready() const { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    start(*caller.promise().cursor, caller);
  }
  T await_resume() { return result(); }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace gridlight
