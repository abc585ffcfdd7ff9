# The native compiler, its linters and sanitizers, and the C++ test library.
channels: [conda-forge, nodefaults]
dependencies:
  - clangxx=21
  - clang-tools=21
  - compiler-rt=21
  - gtest
