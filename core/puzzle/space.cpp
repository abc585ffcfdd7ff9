#include "core/puzzle/space.hpp"

#include <cmath>

namespace gridlight::puzzle {
namespace {

// Costs are rounded up and heuristics down, so that an admissible heuristic stays so. This absorbs the rounding error
// of the multiplication, which would otherwise round an exact number of units too.
constexpr double kSlack = 1e-2;

}  // namespace

Space::Space(Rules& rules, MemoryBudget& memory) : rules_(rules), packing_(memory), buffer_(256) {
  const auto answer = list_of(checked(rules_.ask(Question::Start, {}, false, buffer_)));
  if (failed_) return;
  has_heuristic_ = answer[0] != 0;
  width_ = static_cast<int32_t>(answer[1]);
  packing_.expect_length(answer.size() - 3);
  start_ = packing_.pack(answer.subspan(3));
  cells = answer[2] != 0 ? judge::Cells::First : judge::Cells::None;
  rest_of_state = "remainder";
  bound = has_heuristic_ ? judge::Bound::Unknown : judge::Bound::Consistent;
}

double Space::checked(double answer) const {
  failed_ |= std::isnan(answer);
  return failed_ ? 0 : answer;
}

std::span<const double> Space::numbers_of(State state) const {
  if (unpacked_ != state) packing_.unpack(state, state_);
  unpacked_ = state;
  return state_;
}

double Space::ask(Question question, State state) const {
  if (ran_out_of_memory()) return 0;
  const bool is_same = std::exchange(asked_, state) == state;
  return checked(rules_.ask(question, numbers_of(state), is_same, buffer_));
}

std::span<const double> Space::list_of(double length) const {
  const auto count = static_cast<size_t>(length);
  if (count > buffer_.size()) {
    buffer_.resize(2 * count);
    rules_.ask(Question::Repeat, {}, false, buffer_);
  }
  return std::span(buffer_).first(count);
}

bool Space::is_goal_or_expand(State state) const {
  const double length = ask(Question::Expand, state);
  if (length >= 0) listed_ = length;
  return length < 0;
}

void Space::list_moves(State state, std::vector<Move>& moves) const {
  exact_costs_.clear();
  const std::optional<double> listed = std::exchange(listed_, std::nullopt);
  for (auto rest = list_of(listed ? *listed : ask(Question::Successors, state)); !rest.empty();) {
    const auto length = static_cast<size_t>(rest[1]);
    const auto cost = static_cast<Cost>(std::ceil(rest[0] * kUnit - kSlack));
    const State to = packing_.pack(rest.subspan(2, length));
    if (packing_.ran_out_of_memory()) return;
    moves.push_back({to, cost});
    exact_costs_.push_back(rest[0]);
    least_cost_ = std::min(least_cost_, cost);
    most_cost_ = std::max(most_cost_, cost);
    rest = rest.subspan(2 + length);
  }
}

Space::Cost Space::estimate(State state) const {
  // Capped, so that no sum of a cost and a heuristic overflows.
  const double estimate = has_heuristic_ ? std::min(ask(Question::Estimate, state), kMostTotal / 10) : 0;
  return static_cast<Cost>(estimate * kUnit + kSlack);
}

void Space::record(EventListener& listener, Event event, State state, State /*parent*/) const {
  event.cell = static_cast<int32_t>(ask(Question::Cell, state));
  const bool names_state = (event.type == kStart || event.type == kReach) && !listener.summarising();
  listener.record(event, names_state ? spell(state) : judge::Numbers());
}

judge::Numbers Space::spell(State state) const {
  judge::Numbers numbers;
  for (const double number : numbers_of(state))
    numbers.push_back(static_cast<int32_t>(std::clamp<double>(number, INT32_MIN, INT32_MAX)));
  return numbers;
}

std::expected<Space::State, std::string> Space::parse(std::span<const int32_t> numbers) const {
  const State state = packing_.pack(std::vector<double>(numbers.begin(), numbers.end()));
  if (packing_.ran_out_of_memory()) return std::unexpected("does not fit in memory");
  return state;
}

std::optional<Point> Space::cell_of(State state, State /*parent*/) const {
  const auto cell = static_cast<int32_t>(ask(Question::Cell, state));
  if (cell < 0 || width_ == 0) return std::nullopt;
  return Point{cell % width_, cell / width_};
}

}  // namespace gridlight::puzzle
