# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  solvers/board_table.cpp
  solvers/doubling.cpp
  solvers/hybrid.cpp
  solvers/layers.cpp
  solvers/level.cpp
  solvers/memo_dfs.cpp
  solvers/moves.cpp
  solvers/symmetric.cpp
)
