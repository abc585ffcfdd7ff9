# The compiler of the WebAssembly modules, and a cache for its objects. It brings its own Clang, Node and Python.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - ccache
