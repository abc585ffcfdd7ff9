cmake_minimum_required(VERSION 3.25)
project(gridlight VERSION 0.1.0 LANGUAGES CXX)

option(GRIDLIGHT_TESTS "Build the tests, which need GoogleTest, and turn warnings on" OFF)
option(GRIDLIGHT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GRIDLIGHT_SMALL "With Emscripten: build even the hot loops for size, as the scripts for figures are" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Fused multiply-add is off so that native and WebAssembly builds round alike.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN OR GRIDLIGHT_TESTS)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra $<$<CXX_COMPILER_ID:Clang>:-Werror> -Wno-missing-field-initializers -Wno-sign-compare)
endif()
if(GRIDLIGHT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -g1 ${sanitizers})
  add_link_options(${sanitizers})
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -fno-rtti -DNDEBUG -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()
if(GRIDLIGHT_SMALL)
  # Not a link option too, or Emscripten would first build its own libraries again.
  add_compile_options(-flto)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
elseif(GRIDLIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
