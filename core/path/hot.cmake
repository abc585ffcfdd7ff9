# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  algorithms/jumps/bounds_flood.cpp
  algorithms/jumps/dense_finders.cpp
  algorithms/jumps/jump_table.cpp
  algorithms/jumps/listed_jumps.cpp
  algorithms/jumps/scanner.cpp
  algorithms/landmarks/landmark_flood.cpp
  algorithms/landmarks/landmark_graph.cpp
  algorithms/landmarks/level_steps.cpp
  algorithms/theta.cpp
  batch.cpp
  floods/bucket_flood.cpp
  floods/wave_flood.cpp
  movement/estimate.cpp
  movement/field_of_view.cpp
  movement/sight.cpp
  movement/trail.cpp
  search/step_finders.cpp
  searcher.cpp
  tables/move_masks.cpp
)

# The module for games is built for size, and these with a little more regard for speed.
gridlight_hot_files_in_games(
  algorithms/jumps/dense_finders.cpp
  algorithms/landmarks/level_steps.cpp
  algorithms/theta.cpp
  floods/bucket_flood.cpp
  floods/wave_flood.cpp
  movement/field_of_view.cpp
  movement/sight.cpp
  search/step_finders.cpp
)
