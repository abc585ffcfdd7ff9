# The shared files that the WebAssembly module builds for speed, since every call passes through them.
gridlight_hot_files(
  engine/job.cpp
  engine/options.cpp
  engine/reply.cpp
  engine/value.cpp
  grid/bit_rows.cpp
  memory/buffer.cpp
  text/alphabet.cpp
  text/document.cpp
  text/error.cpp
  text/rows.cpp
  text/words.cpp
  trace/recorder.cpp
)
