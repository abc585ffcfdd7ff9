// What the referees of both CodinGame puzzles read from an output, and say about it.
#pragma once

#include "core/text/document.hpp"

namespace gridlight::path {

struct Fault {
  std::string reason;
  std::string expected;
  std::optional<Point> cell;        // That the line speaks of.
  std::optional<Point> right_cell;  // Where the right answer leads.
  int line = 0;
  std::string found;  // The start of that line; empty if the output has ended.
};

// Puts the fault in `slot`, with its line, which is null where the output has ended. Returns true, for a referee that
// has done its work.
bool report(std::optional<Fault>& slot, const Document& output, const Line* line, Fault fault);
// "(3, 4)"
std::string name_of(Point cell);
// The first `count` words, if the line has `total` and those are whole numbers.
std::vector<int32_t> numbers_in(const Line& line, size_t count, size_t total);

}  // namespace gridlight::path
