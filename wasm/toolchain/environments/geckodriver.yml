# What drives Firefox in the tests.
channels: [conda-forge, nodefaults]
dependencies:
  - geckodriver
