# How the core's files are compiled: which for speed and which for size, and with which precompiled header.

# For the hot.cmake beside each part's sources, which names files relative to itself.
function(gridlight_hot_files)
  gridlight_note_files(GRIDLIGHT_HOT ${ARGN})
endfunction()

function(gridlight_hot_files_in_games)
  gridlight_note_files(GRIDLIGHT_HOT_IN_GAMES ${ARGN})
endfunction()

function(gridlight_note_files property)
  foreach(name IN LISTS ARGN)
    if(NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/${name})
      message(FATAL_ERROR "${CMAKE_CURRENT_LIST_FILE} lists ${name}, but there is no such file.")
    endif()
    set_property(GLOBAL APPEND PROPERTY ${property} ${CMAKE_CURRENT_LIST_DIR}/${name})
  endforeach()
endfunction()

# A profile is a set of compiler options, with the standard headers precompiled under them. Parsing those headers would
# otherwise be half of the compiler's work.
function(gridlight_add_profile name)
  cmake_parse_arguments(PARSE_ARGV 1 profile "" "" "OPTIONS;HEADERS")
  set(target gridlight_profile_${name})
  set(headers ${profile_HEADERS}
    <algorithm> <array> <bit> <cmath> <concepts> <coroutine> <cstddef> <cstdint> <cstdlib> <cstring> <expected>
    <functional> <initializer_list> <memory> <numbers> <numeric> <optional> <span> <string> <string_view>
    <type_traits> <utility> <vector>)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_compile_options(${target} PRIVATE ${profile_OPTIONS})
  target_precompile_headers(${target} PRIVATE ${headers})
  # A precompiled header holds the clone's path. So that clones still share objects, ccache does not store the header,
  # and identifies it by this file.
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
  file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum CONTENT "${headers}")
endfunction()

function(gridlight_use_profile target name)
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:gridlight_profile_${name},COMPILE_OPTIONS>)
  target_precompile_headers(${target} REUSE_FROM gridlight_profile_${name})
endfunction()

if(EMSCRIPTEN)
  gridlight_add_profile(size OPTIONS -Oz)
  gridlight_add_profile(speed OPTIONS -O3)
elseif(GRIDLIGHT_SANITIZE)
  gridlight_add_profile(sanitizers OPTIONS $<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link>)
endif()

function(gridlight_add_library target sources)
  add_library(${target} STATIC)
  target_link_libraries(${target} PUBLIC ${ARGN})
  get_property(hot_files GLOBAL PROPERTY GRIDLIGHT_HOT)
  set(hot "")
  foreach(source IN LISTS sources)
    if(EMSCRIPTEN AND NOT GRIDLIGHT_SMALL AND source IN_LIST hot_files)
      list(APPEND hot ${source})
    else()
      target_sources(${target} PRIVATE ${source})
    endif()
  endforeach()
  if(hot)
    add_library(${target}_hot OBJECT EXCLUDE_FROM_ALL ${hot})
    target_include_directories(${target}_hot PRIVATE ${PROJECT_SOURCE_DIR})
    gridlight_use_profile(${target}_hot speed)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_hot>)
  endif()
  if(EMSCRIPTEN)
    gridlight_use_profile(${target} size)
  elseif(GRIDLIGHT_SANITIZE)
    gridlight_use_profile(${target} sanitizers)
  endif()
endfunction()
