# The files that the WebAssembly module builds for speed. The rest are built for size.
gridlight_hot_files(
  commands/splitting.cpp
  joins.cpp
  rule_lines.cpp
  table_text.cpp
  solvers/cell_rows.cpp
  solvers/runs.cpp
)
