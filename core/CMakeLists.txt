# Each part is two targets: gridlight_PART, the typed library, and gridlight_PART_commands, from its folder commands/.
include(GNUInstallDirs)
set(kinds "")
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/gridlight)

include(compiling.cmake)
include(hot.cmake)

function(gridlight_export target name)
  add_library(gridlight::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT gridlight)
endfunction()

# `uses` is the part that it is built on.
function(gridlight_add_part name uses)
  file(GLOB hot_list CONFIGURE_DEPENDS ${name}/hot.cmake)
  if(hot_list)
    include(${hot_list})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB_RECURSE commands CONFIGURE_DEPENDS ${name}/commands/*.cpp)
  list(REMOVE_ITEM sources ${commands})
  gridlight_add_library(gridlight_${name} "${sources}" gridlight_${uses})
  gridlight_export(gridlight_${name} ${name})
  target_link_libraries(gridlight_core INTERFACE gridlight_${name})
  gridlight_add_library(gridlight_${name}_commands "${commands}" gridlight_${name} gridlight_${uses}_commands)
  set_target_properties(gridlight_${name}_commands PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()

macro(gridlight_add_kind name uses)
  gridlight_add_part(${name} ${uses})
  list(APPEND kinds ${name})
endmacro()

# Links kinds into a program, and defines its linked_kinds(). `tables` is kKind or kFigureKind; or kJudgedKind, which
# adds the judge to the second, and which only a kind that has a state space defines.
function(gridlight_register_kinds target tables)
  foreach(kind IN LISTS ARGN)
    set(table ${tables})
    if(tables STREQUAL "kJudgedKind" AND NOT EXISTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${kind}/state_space.cpp)
      set(table kFigureKind)
    endif()
    string(APPEND declarations "namespace ${kind} {\nextern const Kind ${table};\n}\n")
    string(APPEND addresses "&${kind}::${table}, ")
    target_link_libraries(${target} PRIVATE gridlight_${kind}_commands)
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/engine/linked_kinds.cpp.in ${target}_kinds.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_kinds.cpp)
endfunction()

file(GLOB base CONFIGURE_DEPENDS grid/*.cpp judge/*.cpp memory/*.cpp run/*.cpp search/*.cpp text/*.cpp trace/*.cpp)
gridlight_add_library(gridlight_base "${base}")
gridlight_export(gridlight_base base)
target_compile_features(gridlight_base PUBLIC cxx_std_23)
target_include_directories(gridlight_base PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${headers};${CMAKE_INSTALL_INCLUDEDIR}>")

file(GLOB engine CONFIGURE_DEPENDS engine/*.cpp)
gridlight_add_library(gridlight_base_commands "${engine}" gridlight_base)
set_target_properties(gridlight_base_commands PROPERTIES EXCLUDE_FROM_ALL ON)

add_library(gridlight_core INTERFACE)
gridlight_export(gridlight_core core)

gridlight_add_part(map base)
gridlight_add_kind(agents path)
gridlight_add_kind(blizzard base)
gridlight_add_kind(cephalopod base)
gridlight_add_kind(path map)
gridlight_add_kind(puzzle base)
gridlight_add_kind(regions map)
gridlight_add_kind(slide base)
set(GRIDLIGHT_KINDS ${kinds} PARENT_SCOPE)

install(DIRECTORY include/gridlight/ DESTINATION ${headers})
install(DIRECTORY ./ DESTINATION ${headers}/core FILES_MATCHING PATTERN *.hpp
  REGEX "/core/(engine|include|[^/]+/commands)$" EXCLUDE)
install(EXPORT gridlight NAMESPACE gridlight:: FILE gridlight-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/gridlight)
