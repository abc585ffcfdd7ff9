# What builds a post in the tests.
channels: [conda-forge, nodefaults]
dependencies:
  - hugo
