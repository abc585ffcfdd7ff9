#include "core/agents/search/pibt.hpp"

namespace gridlight::agents {
namespace {

constexpr uint32_t kStay = 4;
// A longer chain of pushes counts as blocked, which bounds the stack.
constexpr int kLongestChain = 1500;

}  // namespace

Pibt::Pibt(const Graph& graph, const Patrols& patrols, Distances& distances, Meter& meter, uint64_t seed)
    : graph_(graph), patrols_(patrols), distances_(distances), meter_(meter), random_(seed), cells_(meter.memory) {}

Vertex Pibt::target_of(Vertex from, uint32_t move) const {
  return (move & 7) == kStay ? from : graph_.beside(from, 1 << (move & 7));
}

// Whether the agent could come nearer to its goal from there without pushing one that rests.
bool Pibt::has_free_descent(int32_t agent, Vertex from, int32_t from_distance) {
  for (Sides sides = graph_.exits(from); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(from, sides);
    if (distances_.peek(walkers_[agent].field, next) < from_distance && !is_rested_on(next)) return true;
  }
  return from_distance == 0;
}

// Whether a step aside, and one on the side `ahead`, lead past a resting agent for only two more steps.
bool Pibt::leads_around(int32_t agent, Vertex aside, int32_t ahead, int32_t own_distance) {
  if (cells_[aside].now >= 0 || (graph_.exits(aside) & 1 << ahead) == 0) return false;
  const Vertex past = graph_.beside(aside, 1 << ahead);
  return !is_rested_on(past) && distance(agent, past) == own_distance && has_free_descent(agent, past, own_distance);
}

// By distance to the goal. Ties go to a move that disturbs no resting agent, and to one that is in the way of the
// fewest neighbours (the hindrance of Okumura and Nagai, 2025). Chance says which of those matters more, since either
// order alone can repeat a pattern for hundreds of steps.
Pibt::Moves Pibt::rank_moves(int32_t agent) {
  const Vertex at = walkers_[agent].at;
  const int32_t own = distance(agent, at);
  std::array<int32_t, 4> neighbours{};
  std::array<int32_t, 4> their_distances{};
  int neighbour_count = 0;
  int32_t blocked_side = -1;
  for (Sides sides = graph_.links(at); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(at, sides);
    const int32_t other = cells_[next].now;
    if (other < 0) continue;
    if (walkers_[other].is_resting) {
      if (distance(agent, next) < own) blocked_side = std::countr_zero(sides);
      continue;
    }
    neighbours[neighbour_count] = other;
    their_distances[neighbour_count++] = distance(other, at);
  }
  const bool seeks_detour = blocked_side >= 0 && own > 1 && !has_free_descent(agent, at, own);

  Moves moves;
  uint64_t chance = random_.next();
  const bool is_courteous = chance >> 63 != 0;
  moves.ranked[moves.count++] = static_cast<uint32_t>(own) << 16 | kStay;
  for (Sides sides = graph_.exits(at); sides != 0; sides &= sides - 1, chance >>= 8) {
    const Vertex to = graph_.beside(at, sides);
    uint32_t left = distance(agent, to);
    uint32_t disturbance = 0;
    if (is_rested_on(to)) {
      disturbance = 2;
    } else if (left < own) {
      disturbance = has_free_descent(agent, to, static_cast<int32_t>(left)) ? 0 : 1;
    } else if (seeks_detour && leads_around(agent, to, blocked_side, own)) {
      left = own - 1;
    }
    uint32_t hindrance = 0;
    for (int i = 0; i < neighbour_count; ++i) {
      const Walker& other = walkers_[neighbours[i]];
      if (other.at != to && distances_.peek(other.field, to) < their_distances[i]) ++hindrance;
    }
    const uint32_t occupied = cells_[to].now >= 0 && walkers_[cells_[to].now].next == kNowhere ? 1 : 0;
    const uint32_t ties = (is_courteous ? hindrance << 2 | disturbance : disturbance << 3 | hindrance) << 1 | occupied;
    const uint32_t move = left << 16 | ties << 10 | (chance & 0x3F0) | 8 | std::countr_zero(sides);
    int place = moves.count++;
    for (; place > 0 && moves.ranked[place - 1] > move; --place) moves.ranked[place] = moves.ranked[place - 1];
    moves.ranked[place] = move;
  }
  return moves;
}

// How many ways lead on from a cell, and one of them. A dead end in which an agent rests is no way.
int Pibt::ways_on(Vertex behind, Vertex at, Vertex& way) const {
  int count = 0;
  for (Sides sides = graph_.exits(at); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(at, sides);
    if (next == behind || (std::has_single_bit(graph_.exits(next)) && is_rested_on(next))) continue;
    way = next;
    ++count;
  }
  return count;
}

// Whether pushing the other along the corridor would only leave it on the wrong side.
bool Pibt::must_swap(int32_t pusher, int32_t other, Vertex behind, Vertex ahead) {
  for (Vertex way = kNowhere; distance(pusher, ahead) < distance(pusher, behind); ++meter_.work) {
    const int count = ways_on(behind, ahead, way);
    if (count > 1) return false;
    if (count == 0) break;
    behind = std::exchange(ahead, way);
  }
  const int32_t left = distance(pusher, behind);
  return distance(other, behind) < distance(other, ahead) && (left == 0 || distance(pusher, ahead) < left);
}

// Whether going backwards leads to a junction.
bool Pibt::can_back_out(Vertex ahead, Vertex at) const {
  const Vertex origin = ahead;
  for (int32_t steps = 0; at != origin && steps < kMaxTime; ++steps, ++meter_.work) {
    Vertex way = kNowhere;
    if (const int count = ways_on(ahead, at, way); count != 1) return count > 1;
    ahead = std::exchange(at, way);
  }
  return false;
}

// The agent that this one must change places with: the one ahead, or one that would follow it in. -1 if there is none.
int32_t Pibt::swap_partner(int32_t agent, Vertex best) {
  const Vertex at = walkers_[agent].at;
  Vertex way = kNowhere;
  if (best == at || (std::popcount(graph_.exits(best)) > 2 && ways_on(at, best, way) > 1)) return -1;
  const int32_t ahead = cells_[best].now;
  if (ahead >= 0 && walkers_[ahead].next == kNowhere && must_swap(agent, ahead, at, best) && can_back_out(best, at)) {
    return ahead;
  }
  for (Sides sides = graph_.entries(at); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(at, sides);
    const int32_t follower = cells_[next].now;
    if (follower >= 0 && next != best && must_swap(follower, agent, at, best) && can_back_out(best, at))
      return follower;
  }
  return -1;
}

bool Pibt::is_legal(int32_t agent, Vertex to) const {
  const Vertex at = walkers_[agent].at;
  const auto [now, next] = cells_[to];
  return next < 0 && (now < 0 || walkers_[now].next != at) && !patrols_.blocks(at, to, arrival_);
}

void Pibt::take(int32_t agent, Vertex to) {
  walkers_[agent].next = to;
  cells_[to].next = static_cast<int16_t>(agent);
}

// False if the agent has to stay where it is, whoever has claimed its cell.
bool Pibt::move(int32_t agent, int depth) {
  const Vertex at = walkers_[agent].at;
  if (walkers_[agent].is_resting && is_legal(agent, at)) {
    take(agent, at);
    return true;
  }
  meter_.work += 2;
  Moves moves = rank_moves(agent);
  const int32_t partner = swap_partner(agent, target_of(at, moves.ranked[0]));
  if (partner >= 0) std::reverse(moves.ranked.begin(), moves.ranked.begin() + moves.count);
  for (int i = 0; i < moves.count && depth < kLongestChain; ++i) {
    const Vertex to = target_of(at, moves.ranked[i]);
    if (!is_legal(agent, to)) continue;
    take(agent, to);
    if (const int32_t other = cells_[to].now; other >= 0 && walkers_[other].next == kNowhere) {
      walkers_[other].cause = Cause::Pushed;
      if (!move(other, depth + 1)) continue;
    }
    if (i == 0 && partner >= 0 && walkers_[partner].next == kNowhere && is_legal(partner, at)) {
      for (Sides sides = graph_.exits(walkers_[partner].at); sides != 0; sides &= sides - 1) {
        if (graph_.beside(walkers_[partner].at, sides) == at) take(partner, at);
      }
    }
    return true;
  }
  is_caught_ = is_caught_ || patrols_.blocks(at, at, arrival_);
  take(agent, at);
  return false;
}

void Pibt::begin(std::span<Walker> walkers, int32_t time) {
  walkers_ = walkers;
  arrival_ = time + 1;
  is_caught_ = false;
  for (size_t agent = 0; agent < walkers.size(); ++agent) {
    walkers[agent].next = kNowhere;
    walkers[agent].cause = Cause::Own;
    cells_[walkers[agent].at].now = static_cast<int16_t>(agent);
  }
  meter_.work += std::ssize(walkers) / 4 + 1;
}

bool Pibt::force(int32_t agent, Vertex to) {
  if (!is_legal(agent, to)) return false;
  take(agent, to);
  walkers_[agent].cause = Cause::Forced;
  return true;
}

bool Pibt::choose(std::span<const uint16_t> order) {
  for (const int32_t agent : order) {
    if (walkers_[agent].next == kNowhere && (!move(agent, 0) || is_caught_)) return false;
  }
  return true;
}

void Pibt::end() {
  for (const Walker& walker : walkers_) {
    cells_[walker.at] = {};
    if (walker.next != kNowhere) cells_[walker.next] = {};
  }
}

}  // namespace gridlight::agents
