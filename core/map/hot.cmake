# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  solvers/cell_rows.cpp
  solvers/runs.cpp
)
