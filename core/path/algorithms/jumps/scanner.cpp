#include "core/path/algorithms/jumps/scanner.hpp"

namespace gridlight::path {
namespace {

// Where a scan along `line` stops: at the first wall, or the first cell beside which a neighbouring line opens.
int stop_after(const BitRows& bits, int line, int from) {
  const uint64_t* open = bits.row(line);
  const auto opens = [](const uint64_t* word) { return word[0] & ~(word[0] << 1 | word[-1] >> 63); };
  uint64_t wanted = ~uint64_t{1} << (from & 63);
  for (int word = from >> 6;; ++word, wanted = UINT64_MAX) {
    const uint64_t stops = (~open[word] | opens(bits.row(line - 1) + word) | opens(bits.row(line + 1) + word)) & wanted;
    if (stops != 0) return word * 64 + std::countr_zero(stops);
  }
}

int stop_before(const BitRows& bits, int line, int from) {
  const uint64_t* open = bits.row(line);
  const auto opens = [](const uint64_t* word) { return word[0] & ~(word[0] >> 1 | word[1] << 63); };
  uint64_t wanted = (uint64_t{1} << (from & 63)) - 1;
  for (int word = from >> 6;; --word, wanted = UINT64_MAX) {
    const uint64_t stops = (~open[word] | opens(bits.row(line - 1) + word) | opens(bits.row(line + 1) + word)) & wanted;
    if (stops != 0) return word * 64 + 63 - std::countl_zero(stops);
  }
}

}  // namespace

Directions Scanner::ways_on(Point here, Point parent) const {
  const Directions allowed = diagonals_ ? kEveryDirection : 0b01010101;
  if (here == parent) return allowed;
  const Direction arrival = direction_of(here - parent);
  Directions ways = bit_of(arrival);
  for (const int turn : {-1, 1}) {
    const Direction side = turned(arrival, 2 * turn);
    if (is_diagonal(arrival)) {
      ways |= bit_of(turned(arrival, turn));
    } else if ((!diagonals_ && here.x == parent.x) ||
               (open_.rows.test(here + step_of(side)) && !open_.rows.test(here + step_of(side) - step_of(arrival)))) {
      ways |= bit_of(side) | bit_of(turned(arrival, turn));
    }
  }
  return ways & allowed;
}

void Scanner::note_run(Point from, Direction direction, int steps) {
  scanned += steps;
  if (runs == nullptr || is_for_games() || steps == 0) return;
  for (const int along : {1, steps}) runs->push_back(open_.rows.extent().index(from + step_of(direction) * along));
}

[[gnu::noinline]] int Scanner::scan_straight(Point from, Direction direction, Point goal) {
  const bool across = direction == kEast || direction == kWest;
  const BitRows& bits = across ? open_.rows : open_.columns;
  const Point at = across ? from : Point{from.y, from.x};
  const Point target = across ? goal : Point{goal.y, goal.x};
  const bool rising = direction == kEast || direction == kSouth;
  const int stop = rising ? stop_after(bits, at.y, at.x) : stop_before(bits, at.y, at.x);
  const int to_goal = rising ? target.x - at.x : at.x - target.x;
  int steps = std::abs(stop - at.x);
  bool lands = bits.test({stop, at.y});
  if (target.y == at.y && to_goal > 0 && to_goal < steps) {
    steps = to_goal;
    lands = true;
  }
  note_run(from, direction, lands ? steps : steps - 1);
  return lands ? steps : 0;
}

int Scanner::jump(Point from, Direction direction, Point goal) {
  const Point step = step_of(direction);
  if (diagonals_ ? !is_diagonal(direction) : step.y == 0) return scan_straight(from, direction, goal);
  const int turn = diagonals_ ? 1 : 2;
  const BitRows& open = open_.rows;
  int steps = 0;
  bool lands = false;
  for (Point at = from;
       !lands && open.test(at + step) && open.test({at.x + step.x, at.y}) && open.test({at.x, at.y + step.y});) {
    at = at + step;
    ++steps;
    lands = at == goal || scan_straight(at, turned(direction, -turn), goal) > 0 ||
            scan_straight(at, turned(direction, turn), goal) > 0;
  }
  note_run(from, direction, steps);
  return lands ? steps : 0;
}

}  // namespace gridlight::path
