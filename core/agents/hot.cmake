# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  algorithms/cbs/conflicts.cpp
  algorithms/cbs/low_level.cpp
  algorithms/lacam.cpp
  commands/replies.cpp
  crowd.cpp
  model/graph.cpp
  search/distances.cpp
  search/instance.cpp
  search/pibt.cpp
  search/reservations.cpp
  search/sipp.cpp
  text.cpp
)
