find_package(GTest)
if(NOT GTest_FOUND)
  message(FATAL_ERROR "Install GoogleTest (Debian: libgtest-dev; Homebrew: googletest), then run this again.")
endif()

add_library(test_support STATIC core/support/ask.cpp)
target_link_libraries(test_support PUBLIC gridlight::core gridlight_base_commands)
gridlight_register_kinds(test_support kKind ${GRIDLIGHT_KINDS})

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*_test.cpp core/path/own_algorithm/*.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE test_support GTest::gtest_main)
gridlight_add_profile(tests OPTIONS -O0 HEADERS <gtest/gtest.h>)
target_link_libraries(gridlight_profile_tests PRIVATE GTest::gtest_main)
gridlight_use_profile(core_tests tests)
add_test(NAME core COMMAND core_tests)

add_executable(print_trace core/support/print_trace.cpp)
target_link_libraries(print_trace PRIVATE test_support)

if(GRIDLIGHT_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_executable(fuzz_readers fuzz/readers.cpp)
  target_link_libraries(fuzz_readers PRIVATE test_support)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()

add_executable(every_algorithm library/every_algorithm.cpp)
target_link_libraries(every_algorithm PRIVATE gridlight::core)
