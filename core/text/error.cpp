#include "core/text/error.hpp"

namespace gridlight {

InputError::InputError(std::string what, Place where, std::string seen, std::string wanted)
    : message(std::move(what)), place(where), found(std::move(seen)), expected(std::move(wanted)) {}
InputError::InputError(const InputError& other) = default;
[[gnu::noinline]] InputError::InputError(InputError&& other) noexcept = default;
InputError& InputError::operator=(const InputError& other) = default;
[[gnu::noinline]] InputError& InputError::operator=(InputError&& other) noexcept = default;
[[gnu::noinline]] InputError::~InputError() = default;

Refusal bad_input(Place place, std::string found, std::string expected) {
  std::string message = concat({"found ", found, ", expected ", expected});
  return Refusal(std::in_place, std::move(message), place, std::move(found), std::move(expected));
}

Refusal refuse(std::string message, Place place) { return Refusal(std::in_place, std::move(message), place); }

}  // namespace gridlight
