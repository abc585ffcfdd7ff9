// The boundary that every module has: the catalogue, and handles on puzzles.
#include <emscripten/bind.h>

#include "core/engine/catalogue.hpp"
#include "core/engine/linked_kinds.hpp"
#include "wasm/bindings/handle.hpp"

namespace gridlight {
namespace {

uintptr_t catalogue() { return hand_over(catalogue_of(linked_kinds())); }

bool has_room(double bytes) { return machine_has_room(static_cast<uint64_t>(bytes)); }

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight) {
  emscripten::function("hasRoom", &has_room);
  const emscripten::class_<Handle> handle("Handle");
  handle.constructor<>()
      .function("attach", &Handle::attach)
      .function("begin", &Handle::begin)
      .function("advance", &Handle::advance)
      .function("runOutOfTime", &Handle::run_out_of_time)
      .function("progress", &Handle::progress)
      .function("takeReply", &Handle::take_reply)
      .function("foundModuleFull", &Handle::found_module_full)
      .function("end", &Handle::end)
      .function("clear", &Handle::clear);
  if (kIsForGames) return;
  handle.function("takeTrace", &Handle::take_trace);
  emscripten::function("catalogue", &catalogue);
}

}  // namespace gridlight
