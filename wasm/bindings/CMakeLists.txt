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
# For a module that runs users' own searches and rules.
add_bindings(problem_bindings problem.cpp rules.cpp)

# The loader supplies the compiled module and its memory, so the same glue runs in a page, a worker and Node.
function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE $<IF:$<STREQUAL:${name},game>,game_bindings,bindings>)
  set_target_properties(${name} PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE ${ARGN}
    -msimd128 -fno-exceptions -fno-rtti
    -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
    -sIMPORTED_MEMORY -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2)
endfunction()

add_module(module -O2)
gridlight_register_kinds(module kKind ${GRIDLIGHT_KINDS})

# Built for size beside the figures. Its own copies of path's hot loops are linked ahead of the library's.
add_module(game -Oz -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--converge)
gridlight_register_kinds(game kGameKind path)
get_property(hot_loops GLOBAL PROPERTY GRIDLIGHT_HOT_IN_GAMES)
target_sources(game PRIVATE ${hot_loops})
target_compile_options(game PRIVATE -Os)

add_custom_target(figures DEPENDS game)
foreach(kind IN LISTS GRIDLIGHT_KINDS)
  add_module(figure_${kind} -Oz -sMALLOC=emmalloc)
  gridlight_register_kinds(figure_${kind} kFigureKind ${kind})
  add_dependencies(figures figure_${kind})
endforeach()

# For gridlight.js, which has the judge too. A puzzle of one's own is only ever played from a recording, and the
# agents have only their own script.
set(solved_kinds ${GRIDLIGHT_KINDS})
list(REMOVE_ITEM solved_kinds agents puzzle)
add_module(figure_all -Oz -sMALLOC=emmalloc)
gridlight_register_kinds(figure_all kJudgedKind ${solved_kinds})
add_dependencies(figures figure_all)

add_module(quick -O1 --profiling-funcs)
gridlight_register_kinds(quick kKind ${GRIDLIGHT_KINDS})
foreach(name module game quick)
  target_link_libraries(${name} PRIVATE path_bindings)
endforeach()
foreach(name module quick)
  target_link_libraries(${name} PRIVATE problem_bindings)
endforeach()

# Run in Node by `npm run types`.
add_executable(constants constants.cpp)
target_link_libraries(constants PRIVATE gridlight_base)
set_target_properties(constants PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(constants PRIVATE -O1)
