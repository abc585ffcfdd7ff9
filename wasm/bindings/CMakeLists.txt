function(add_bindings name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PUBLIC gridlight_base_commands embind)
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${GRIDLIGHT_SMALL}>,-Oz,-O2>)
endfunction()

add_bindings(bindings bindings.cpp handle.cpp tape.cpp unused_types.cpp)
if(GRIDLIGHT_SMALL)
  target_sources(bindings PRIVATE edition.cpp)
endif()
add_bindings(game_bindings bindings.cpp edition.cpp handle.cpp tape.cpp unused_types.cpp)
target_compile_definitions(game_bindings PRIVATE GRIDLIGHT_FOR_GAMES)
# For a module that has path's loaded map.
add_bindings(path_bindings path.cpp)
# For a module that has crowds too.
add_bindings(crowd_bindings crowd.cpp)
# For a module that runs users' own searches and rules.
add_bindings(problem_bindings problem.cpp rules.cpp)

# The loader supplies the compiled module and its memory, so the same glue runs in a page, a worker and Node.
function(add_module name)
  add_executable(${name})
  set(glue bindings)
  if(name MATCHES ^game_)
    set(glue game_bindings)
  endif()
  target_link_libraries(${name} PRIVATE ${glue})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE ${ARGN}
    -msimd128 -fno-exceptions -fno-rtti
    -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
    -sIMPORTED_MEMORY -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2)
endfunction()

add_module(module -O2)
gridlight_register_kinds(module kKind ${GRIDLIGHT_KINDS})

add_custom_target(figures)

# The module of an entry for games, which wasm/toolchain/variants.ts lists too. It is built for size beside the
# figures, and its own copies of path's hot loops are linked ahead of the library's.
get_property(hot_loops GLOBAL PROPERTY GRIDLIGHT_HOT_IN_GAMES)
add_library(game_loops OBJECT EXCLUDE_FROM_ALL ${hot_loops})
target_link_libraries(game_loops PRIVATE gridlight_base)
target_compile_options(game_loops PRIVATE -Os)
function(add_game_module entry table)
  add_module(game_${entry} -Oz -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--converge)
  gridlight_register_kinds(game_${entry} ${table} path)
  target_link_libraries(game_${entry} PRIVATE game_loops path_bindings ${ARGN})
  target_compile_options(game_${entry} PRIVATE -Os)
  add_dependencies(figures game_${entry})
endfunction()
add_game_module(path kGameKind)
add_game_module(hierarchies kHierarchiesKind)
add_library(crowd_loops OBJECT EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/core/agents/search/distances.cpp ${PROJECT_SOURCE_DIR}/core/agents/search/pibt.cpp)
target_link_libraries(crowd_loops PRIVATE gridlight_base)
target_compile_options(crowd_loops PRIVATE -Os)
add_game_module(crowd kGameKind crowd_loops crowd_bindings gridlight_agents)

foreach(kind IN LISTS GRIDLIGHT_KINDS)
  add_module(figure_${kind} -Oz -sMALLOC=emmalloc)
  gridlight_register_kinds(figure_${kind} kFigureKind ${kind})
  add_dependencies(figures figure_${kind})
endforeach()

# For player.js, which has the algorithms that gridlight-path.js leaves out.
add_module(figure_path_extended -Oz -sMALLOC=emmalloc)
gridlight_register_kinds(figure_path_extended kExtendedKind path)
add_dependencies(figures figure_path_extended)

# For gridlight.js, which has the judge too. A puzzle of one's own is only ever played from a recording, and the
# agents have only their own script.
set(solved_kinds ${GRIDLIGHT_KINDS})
list(REMOVE_ITEM solved_kinds agents puzzle)
add_module(figure_all -Oz -sMALLOC=emmalloc)
gridlight_register_kinds(figure_all kJudgedKind ${solved_kinds})
add_dependencies(figures figure_all)

add_module(quick -O1 --profiling-funcs)
gridlight_register_kinds(quick kKind ${GRIDLIGHT_KINDS})
foreach(name module quick)
  target_link_libraries(${name} PRIVATE path_bindings crowd_bindings problem_bindings)
endforeach()

# Run in Node by `npm run types`.
add_executable(constants constants.cpp)
target_link_libraries(constants PRIVATE gridlight_base)
set_target_properties(constants PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(constants PRIVATE -O1)
