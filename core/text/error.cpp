#include "core/text/error.hpp"

namespace gridlight {

Refusal bad_input(Place place, std::string found, std::string expected) {
  std::string message = concat({"found ", found, ", expected ", expected});
  return Refusal({std::move(message), place, std::move(found), std::move(expected)});
}

Refusal refuse(std::string message, Place place) { return Refusal({std::move(message), place, {}, {}}); }

}  // namespace gridlight
