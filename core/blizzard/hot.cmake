# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  solvers/astar.cpp
  solvers/bfs.cpp
  solvers/reachable_set.cpp
  solvers/minute.cpp
  solvers/state_search.cpp
  solvers/weather_tables.cpp
)
