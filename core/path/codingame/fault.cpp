#include "core/path/codingame/fault.hpp"

#include <algorithm>

namespace gridlight::path {

bool report(std::optional<Fault>& slot, const Document& output, const Line* line, Fault fault) {
  const int after_last = output.lines().empty() ? 1 : output.lines().back().number + 1;
  fault.line = line != nullptr ? line->number : after_last;
  if (line != nullptr) fault.found = line->text.substr(0, 200);
  slot = std::move(fault);
  return true;
}

std::string name_of(Point cell) { return concat({"(", cell.x, ", ", cell.y, ")"}); }

std::vector<int32_t> numbers_in(const Line& line, size_t count, size_t total) {
  const auto words = split(line.text);
  std::vector<int32_t> numbers;
  for (size_t i = 0; i < count && words.size() == total; ++i) {
    const auto number = parse_integer(words[i]);
    if (!number) return {};
    numbers.push_back(static_cast<int32_t>(std::clamp<int64_t>(*number, INT32_MIN, INT32_MAX)));
  }
  return numbers;
}

}  // namespace gridlight::path
