#include "core/judge/wording.hpp"

#include <cmath>

#include "core/text/words.hpp"

namespace gridlight::judge {

std::string name_of(const StateSpace& space, std::span<const int32_t> state) {
  Numbers numbers(state.begin(), state.end());
  if (space.row_first) space.transpose(numbers);
  std::string name;
  for (size_t i = 0; i < numbers.size(); ++i) {
    name += concat({i == 0 ? "(" : space.cells == Cells::All && i % 2 == 0 ? ") (" : ", ", numbers[i]});
  }
  return name + ')';
}

std::string amount(double cost) {
  const int64_t thousandths = std::llround(std::abs(cost) * 1000);
  std::string text =
      concat({cost < 0 ? "-" : "", thousandths / 1000, '.', concat({1000 + thousandths % 1000}).substr(1)});
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace gridlight::judge
