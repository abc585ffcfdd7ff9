#include "core/blizzard/state_space.hpp"

#include "core/blizzard/solvers/valley_problem.hpp"
#include "core/text/words.hpp"

namespace gridlight::blizzard {
namespace {

class ValleySpace final : public judge::StateSpace {
 public:
  ValleySpace(const Valley& valley, int legs)
      : valley_(valley),
        legs_(legs),
        period_(valley.cells.find_first_of(kBlizzards) == std::string::npos ? 1 : valley.period()) {
    cells = judge::Cells::First;
    rest_of_state = "minute";
    has_equal_steps = true;
  }

  State start() const override { return packed({valley_.entrance}); }
  bool is_goal(State state) const override { return walker_of(state).leg == legs_; }

  Cost estimate(State state) const override {
    const Walker walker = walker_of(state);
    return valley_.estimate(walker.cell, walker.leg, legs_);
  }

  void list_moves(State state, std::vector<Move>& moves) const override {
    const Walker walker = walker_of(state);
    const Weather weather(valley_, walker.minute + 1);
    for (const Point move : kMoves) {
      if (walker.leg < legs_ && weather.is_safe(walker.cell + move))
        moves.push_back({packed(valley_.moved(walker, walker.cell + move)), 1});
    }
  }

  judge::Numbers spell(State state) const override {
    const auto [cell, minute, leg] = walker_of(state);
    return legs_ > 1 ? judge::Numbers{cell.x, cell.y, minute, leg} : judge::Numbers{cell.x, cell.y, minute};
  }

  std::expected<State, std::string> parse(std::span<const int32_t> numbers) const override {
    const Point cell{numbers[0], numbers[1]};
    const Walker walker{cell, numbers[2], legs_ > 1 ? numbers[3] : cell == valley_.exit ? 1 : 0};
    if (!valley_.extent.contains(cell)) return std::unexpected("is outside the valley, whose walls count as cells");
    if (!valley_.is_walkable(cell)) return std::unexpected("is a wall");
    if (walker.minute < 0 || walker.leg < 0 || walker.leg > legs_) return std::unexpected("has no such minute or leg");
    if (!Weather(valley_, walker.minute).is_safe(cell))
      return std::unexpected(concat({"is under a blizzard at minute ", walker.minute}));
    return packed(walker);
  }

  void record(EventListener& listener, Event event, State state, State /*parent*/) const override {
    event.cell = valley_.extent.index(walker_of(state).cell);
    event.detail = walker_of(state).leg;
    listener.record(event);
  }

 private:
  State packed(Walker walker) const {
    walker.minute %= period_;
    return ValleyProblem::pack(walker);
  }

  const Valley& valley_;
  int legs_;
  int32_t period_;  // With no blizzard, every minute is the same.
};

}  // namespace

std::unique_ptr<judge::StateSpace> make_state_space(const Valley& valley, int legs) {
  return std::make_unique<ValleySpace>(valley, legs);
}

Walker walker_of(judge::State state) { return ValleyProblem::unpack(state); }

}  // namespace gridlight::blizzard
