// In a file of its own, which the linker skips if the program has its own definition.
#include "core/memory/edition.hpp"

namespace gridlight {

extern const Edition kEdition = Edition::Whole;

}  // namespace gridlight
