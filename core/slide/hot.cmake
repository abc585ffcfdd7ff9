# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  solvers/astar.cpp
  solvers/blocker_table.cpp
  solvers/bound.cpp
  solvers/free_slides.cpp
  state_space.cpp
)
