cmake_minimum_required(VERSION 3.25)
project(gridlight CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add is off so that native and WebAssembly builds round alike.
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-sign-compare -Wfatal-errors -ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -DNDEBUG)
  add_subdirectory(core)
  add_subdirectory(wasm/bindings)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -g1 ${sanitizers})
  add_link_options(${sanitizers})
  add_subdirectory(core)
  add_subdirectory(tests)
endif()
