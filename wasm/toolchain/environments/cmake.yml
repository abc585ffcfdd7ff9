# What runs the builds, for a machine that has neither on PATH.
channels: [conda-forge, nodefaults]
dependencies:
  - cmake>=3.25
  - ninja
