// What Embind would link for types that no binding here uses.
#include <emscripten/bind.h>

// Embind prints an address as the name of a type that was never bound, and for that alone would link all of printf.
// Every type here is bound, and nothing else prints.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}

// Embind registers every built-in type, each by a function in JavaScript. Defining one here leaves that function out.
namespace emscripten::internal {

void _embind_register_bigint(TYPEID, const char*, size_t, int64_t, uint64_t) {}
void _embind_register_std_wstring(TYPEID, size_t, const char*) {}
void _embind_register_emval(TYPEID) {}
void _embind_register_memory_view(TYPEID, unsigned, const char*) {}

}  // namespace emscripten::internal
