# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  solvers/cell_scan.cpp
  solvers/connect.cpp
  solvers/flood_fill.cpp
  solvers/runs.cpp
  solvers/union_find.cpp
  solvers/union_find_naive.cpp
)
