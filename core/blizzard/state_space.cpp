#include "core/blizzard/state_space.hpp"

#include "core/text/words.hpp"

namespace gridlight::blizzard {
namespace {

class ValleySpace final : public judge::StateSpace {
 public:
  ValleySpace(const Valley& valley, int legs) : valley_(valley), legs_(legs) {}

  judge::State start() override { return packed({valley_.entrance}); }
  bool is_goal(const judge::State& state) override { return walker_of(state).leg == legs_; }

  double estimate(const judge::State& state) override {
    const Walker walker = walker_of(state);
    return valley_.estimate(walker.cell, walker.leg, legs_);
  }

  std::vector<Move> moves_from(const judge::State& state) override {
    const Walker walker = walker_of(state);
    const Weather weather(valley_, walker.minute + 1);
    std::vector<Move> moves;
    for (const Point move : kMoves) {
      if (walker.leg < legs_ && weather.is_safe(walker.cell + move))
        moves.push_back({packed(valley_.moved(walker, walker.cell + move)), 1});
    }
    return moves;
  }

  judge::Numbers spell(const judge::State& state) override {
    const auto [cell, minute, leg] = walker_of(state);
    return legs_ > 1 ? judge::Numbers{cell.x, cell.y, minute, leg} : judge::Numbers{cell.x, cell.y, minute};
  }

  std::expected<judge::State, std::string> parse(std::span<const int32_t> numbers) override {
    const Point cell{numbers[0], numbers[1]};
    const Walker walker{cell, numbers[2], legs_ > 1 ? numbers[3] : cell == valley_.exit ? 1 : 0};
    if (!valley_.extent.contains(cell)) return std::unexpected("is outside the valley, whose walls count as cells");
    if (!valley_.is_walkable(cell)) return std::unexpected("is a wall");
    if (walker.minute < 0 || walker.leg < 0 || walker.leg > legs_) return std::unexpected("has no such minute or leg");
    if (!Weather(valley_, walker.minute).is_safe(cell))
      return std::unexpected(concat({"is under a blizzard at minute ", walker.minute}));
    return packed(walker);
  }

  Point cell_of(const judge::State& state, const judge::State& /*parent*/) override { return walker_of(state).cell; }

  void trace(EventListener& listener, Event event, const judge::State& state, const judge::State& /*parent*/) override {
    event.cell = valley_.extent.index(walker_of(state).cell);
    event.detail = walker_of(state).leg;
    listener.record(event);
  }

 private:
  judge::State packed(Walker walker) const {
    const int32_t minute = walker.minute % valley_.period();
    const auto word = [](int32_t number) { return static_cast<uint16_t>(number); };
    return {word(walker.cell.x), word(walker.cell.y), word(minute), word(minute >> 16), word(walker.leg)};
  }

  const Valley& valley_;
  int legs_;
};

}  // namespace

std::unique_ptr<judge::StateSpace> make_state_space(const Valley& valley, int legs) {
  return std::make_unique<ValleySpace>(valley, legs);
}

Walker walker_of(const judge::State& state) { return {{state[0], state[1]}, state[2] | state[3] << 16, state[4]}; }

}  // namespace gridlight::blizzard
