file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# Every folder that has a kind.cpp is a kind; engine/registry.cpp includes the list.
file(GLOB kind_files CONFIGURE_DEPENDS */kind.cpp)
set(kind_list "")
foreach(file IN LISTS kind_files)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME kind)
  string(APPEND kind_list "GRIDLIGHT_KIND(${kind})\n")
endforeach()
file(CONFIGURE OUTPUT kinds.inc CONTENT "${kind_list}")

add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(EMSCRIPTEN)
  # Linked ahead of `core`, these take the place of its kinds' tables.
  add_library(embed_kinds OBJECT ${kind_files})
  target_include_directories(embed_kinds PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(embed_kinds PRIVATE GRIDLIGHT_EMBED)

  # Hot loops and the path of every call are built for speed, and everything else for size, since every reader downloads the whole module.
  foreach(file IN LISTS sources)
    if(file MATCHES "/(grid|search|solvers|text|trace)/[^/]+$|/engine/(job|options|outcome|value)")
      set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS -O3)
    else()
      set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS -Oz)
    endif()
  endforeach()
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link)
endif()
