# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  frontier.cpp
  packing.cpp
  space.cpp
)
