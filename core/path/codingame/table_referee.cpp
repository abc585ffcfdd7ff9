// Finds the first fault in someone's output for CodinGame's preprocessing puzzle.
#include "core/path/codingame/referees.hpp"

namespace gridlight::path {
namespace {

constexpr const char* kDirectionNames[]{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

std::string table_line(const PreparedMap& prepared, Point cell) {
  std::string text;
  append_table_line(text, {cell, prepared.find_table<JumpTable>()->from[prepared.geometry.cell(cell)]});
  text.pop_back();
  return text;
}

Fault wrong_entry(const PreparedMap& prepared, Point cell, Direction direction, int32_t given) {
  const int right = prepared.find_table<JumpTable>()->from[prepared.geometry.cell(cell)][direction];
  const Point end = cell + step_of(direction) * std::abs(right);
  const char* why = is_diagonal(direction) ? ": a straight part from there reaches a jump point."
                                           : ": a cell beside it is open where the one before was a wall.";
  return {
      concat({kDirectionNames[direction], " of ", name_of(cell), " is ", right, ", not ", given, ". ",
              right > 0   ? concat({"The first jump point in that direction is ", name_of(end), why})
              : right < 0 ? concat({"That direction has no jump point, and its free steps end at ", name_of(end), "."})
              : is_diagonal(direction) ? "A diagonal step needs its own cell and both cells beside it open."
                                       : "A wall or the edge is right there."}),
      table_line(prepared, cell), cell, end};
}

}  // namespace

// The lines may come in any order.
Task<bool> check_table(Context& context, const PreparedMap& prepared, const Document& output,
                       std::optional<Fault>& found) {
  const Map& map = prepared.map;
  Buffer<uint8_t> listed(context.memory);
  if (!listed.assign_zeros(map.extent.area())) co_return false;
  for (const Line& line : output.lines()) {
    const auto numbers = numbers_in(line, 10, 10);
    if (numbers.empty())
      co_return report(found, output, &line, {"A line is ten whole numbers: column row N NE E SE S SW W NW."});
    const Point at{numbers[0], numbers[1]};
    const bool is_open = map.is_open(at);
    if (!is_open || std::exchange(listed[map.extent.index(at)], 1) != 0) {
      co_return report(found, output, &line,
                       {name_of(at) + (is_open ? " already has a line." : " is not an open cell."), {}, at});
    }
    for (const Direction direction : kAllDirections) {
      if (numbers[2 + direction] == prepared.find_table<JumpTable>()->from[map.extent.index(at)][direction]) continue;
      co_return report(found, output, &line, wrong_entry(prepared, at, direction, numbers[2 + direction]));
    }
    if (context.spend(10)) co_await context.pause();
  }
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    if (map.walls[cell] != 0 || listed[cell] != 0) continue;
    const Point at = map.extent.point(cell);
    co_return report(found, output, nullptr,
                     {"The open cell " + name_of(at) + " has no line.", table_line(prepared, at), at});
  }
  co_return true;
}

}  // namespace gridlight::path
