// Bad input, as a value.
#pragma once

#include <expected>
#include <string>

#include "core/text/words.hpp"

namespace gridlight {

// Counted from 1 in the text as the user has it; 0 means that there is no place.
struct Place {
  int line = 0;
  int column = 0;
};

// It is moved at every step of its way up to the caller. Those moves are not inlined, which makes a module much
// smaller.
struct InputError {
  InputError() = default;
  InputError(std::string what, Place where, std::string seen = {}, std::string wanted = {});
  InputError(const InputError& other);
  InputError(InputError&& other) noexcept;
  InputError& operator=(const InputError& other);
  InputError& operator=(InputError&& other) noexcept;
  ~InputError();

  std::string message;
  Place place;
  std::string found;
  std::string expected;
};

template <class T>
using Expected = std::expected<T, InputError>;
using Refusal = std::unexpected<InputError>;

// "found <found>, expected <expected>"
Refusal bad_input(Place place, std::string found, std::string expected);

// For an error that does not fit the form "found, expected".
Refusal refuse(std::string message, Place place = {});

// Propagates the error of a step that failed: `if (!map) return failure(map);`
template <class T>
Refusal failure(Expected<T>& failed) {
  return Refusal(std::move(failed.error()));
}

}  // namespace gridlight
