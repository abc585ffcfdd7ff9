// For the small modules.
#include "core/memory/edition.hpp"

#include "wasm/bindings/handle.hpp"

namespace gridlight {

extern const Edition kEdition = kIsForGames ? Edition::Games : Edition::Figures;

}  // namespace gridlight
