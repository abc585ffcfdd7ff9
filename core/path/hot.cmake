# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  batch.cpp
  searcher.cpp
  solvers/bounds_flood.cpp
  solvers/bucket_flood.cpp
  solvers/finder.cpp
  solvers/jump_table.cpp
  solvers/landmark_flood.cpp
  solvers/moves.cpp
  solvers/scanner.cpp
  solvers/tuned_finders.cpp
  solvers/wave_flood.cpp
)

# The module for games is built for size, and these with a little more regard for speed.
gridlight_hot_files_in_games(
  solvers/bucket_flood.cpp
  solvers/jump_table.cpp
  solvers/tuned_finders.cpp
  solvers/wave_flood.cpp
)
