add_library(bindings OBJECT bindings.cpp handle.cpp tape.cpp)
target_link_libraries(bindings PUBLIC gridlight_base_commands embind)
target_compile_options(bindings PRIVATE $<IF:$<BOOL:${GRIDLIGHT_SMALL}>,-Oz,-O2>)

# For a module that has path's open map.
add_library(path_bindings OBJECT path.cpp)
target_link_libraries(path_bindings PUBLIC gridlight_path_commands embind)
target_compile_options(path_bindings PRIVATE -Os)

# The loader supplies the compiled module and its memory, so the same glue runs in a page, a worker and Node.
function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE bindings)
  set_target_properties(${name} PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE ${ARGN}
    -msimd128 -fno-exceptions -fno-rtti
    -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
    -sIMPORTED_MEMORY -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2)
endfunction()

add_module(module -O2)
gridlight_register_kinds(module kKind ${GRIDLIGHT_KINDS})

add_module(game -O2)
gridlight_register_kinds(game kGameKind path)
add_custom_target(libraries DEPENDS module game)

add_custom_target(figures)
foreach(kind IN LISTS GRIDLIGHT_KINDS)
  add_module(figure_${kind} -Oz -sMALLOC=emmalloc)
  gridlight_register_kinds(figure_${kind} kFigureKind ${kind})
  add_dependencies(figures figure_${kind})
endforeach()

add_module(quick -O1 --profiling-funcs)
gridlight_register_kinds(quick kKind ${GRIDLIGHT_KINDS})
foreach(name module game quick)
  target_link_libraries(${name} PRIVATE path_bindings)
endforeach()
