#include "core/agents/search/pibt.hpp"

namespace gridlight::agents {
namespace {

constexpr uint32_t kStay = 4;
constexpr uint32_t kSlope = 3 << 16;  // The bits of a move that say where it leads.
constexpr uint32_t kTried = UINT32_MAX;
constexpr uint8_t kTravelling = 1;
constexpr uint8_t kResting = 16;
// A longer chain of pushes counts as blocked, which bounds the stack.
constexpr int kLongestChain = 1500;

// A byte for each side, which is 1 if the side is one of these.
constexpr uint32_t spread(Sides sides) { return (sides & 15) * 0x204081 & 0x01010101; }

uint32_t best_of(const std::array<uint32_t, 5>& moves) {
  return std::min({moves[0], moves[1], moves[2], moves[3], moves[4]});
}

}  // namespace

Pibt::Pibt(const Graph& graph, const Patrols& patrols, Distances& distances, Meter& meter, uint64_t seed)
    : graph_(graph),
      patrols_(patrols),
      distances_(distances),
      meter_(meter),
      random_(seed),
      cells_(meter.memory),
      presences_(meter.memory) {}

bool Pibt::prepare() {
  return meter_.got(cells_.assign(graph_.size(), {}) && presences_.assign_zeros(graph_.size() + (2 << graph_.shift)));
}

// The sides that have a travelling agent, and above them those that have a resting one. Walls are not considered.
uint32_t Pibt::neighbours_of(Vertex vertex) const {
  const int32_t row = 1 << graph_.shift;
  const uint8_t* const north = &presences_[vertex];
  return north[0] | north[row + 1] << 1 | north[2 * row] << 2 | north[row - 1] << 3;
}

// Whether the agent could come nearer to its goal from there only by pushing one that rests.
bool Pibt::is_hemmed_in(int32_t agent, Vertex vertex) {
  const Sides resting = resting_beside(vertex);
  if (resting == 0) return false;
  const Sides ahead = descents(agent, vertex);
  return ahead != 0 && (ahead & ~resting) == 0;
}

// The steps aside that lead past the resting agent ahead, for only two more steps. Pushing it would cost it far more,
// since its cost is the time of its last arrival.
[[gnu::noinline]] Sides Pibt::detours(int32_t agent, Sides ahead, Sides aside) {
  const Vertex at = walkers_[agent].at;
  Sides found = 0;
  for (ahead &= -ahead; aside != 0 && distance(agent, at) > 1; aside &= aside - 1) {
    const Vertex next = graph_.beside(at, aside);
    const bool leads_on = (descents(agent, next) & ahead & ~resting_beside(next)) != 0;
    if (leads_on && !is_hemmed_in(agent, graph_.beside(next, ahead))) found |= aside & -aside;
  }
  return found;
}

// By distance to the goal. Ties go to a move that disturbs no resting agent, and to one that is in the way of the
// fewest neighbours (the hindrance of Okumura and Nagai, 2025). Chance says which of those matters more, since either
// order alone can repeat a pattern for hundreds of steps. The four sides are scored together, in a byte each.
[[gnu::always_inline]] inline Pibt::Moves Pibt::rank_moves(int32_t agent) {
  const Walker& walker = walkers_[agent];
  const Vertex at = walker.at;
  const Sides exits = graph_.exits(at);
  const uint32_t slopes = distances_.slopes(walker.field, at);
  const uint32_t neighbours = neighbours_of(at);
  const Sides travelling = neighbours & graph_.entries(at);
  const Sides resting = neighbours >> 4 & exits;
  Sides nearer = slopes & exits;

  uint32_t hindrance = 0;
  uint32_t undecided = 0;
  for (Sides sides = travelling; sides != 0; sides &= sides - 1) {
    const Walker& other = walkers_[cells_[graph_.beside(at, sides)].now];
    hindrance += spread(distances_.slopes(other.field, at) & ~(sides & -sides));
    undecided |= sides & -sides & -uint32_t{other.next == kNowhere};
  }
  Sides hemmed = 0;
  if (const Sides free = nearer & ~resting; (free & (free - 1)) != 0) {
    for (Sides sides = free; sides != 0; sides &= sides - 1) {
      if (is_hemmed_in(agent, graph_.beside(at, sides))) hemmed |= sides & -sides;
    }
  } else if (free == 0 && nearer != 0) {
    nearer |= detours(agent, nearer, exits & ~nearer & ~resting & ~travelling);
  }

  const uint64_t chance = random_.next();
  const uint32_t disturbance = 2 * spread(resting) + spread(hemmed);
  const uint32_t is_courteous = chance >> 63;
  const uint32_t ties =
      (hindrance << 2 * is_courteous | disturbance << (2 - 2 * is_courteous)) << 1 | spread(undecided);
  // 0 is nearer, 1 is for staying, 2 is a step further, and 3 is further still.
  const uint32_t slope = 2 * spread(~nearer) + spread(~nearer & ~(slopes >> 4));
  const uint32_t scores = slope << 5 | ties;
  Moves moves;
  for (uint32_t side = 0; side < 4; ++side) {
    const uint32_t move = (scores >> 8 * side & 0xFF) << 11 | (chance >> 8 * side & 0xFF) << 3 | side;
    moves[side] = move | ((exits >> side & 1) - 1);
  }
  moves[kStay] = 1 << 16 | kStay;
  return moves;
}

// How many ways lead on from a cell, and one of them. A dead end in which an agent rests is no way.
int Pibt::ways_on(Vertex behind, Vertex at, Vertex& way) const {
  const Sides resting = resting_beside(at);
  int count = 0;
  for (Sides sides = graph_.exits(at); sides != 0; sides &= sides - 1) {
    const Vertex next = graph_.beside(at, sides);
    if (next == behind || ((resting & sides & -sides) != 0 && std::has_single_bit(graph_.exits(next)))) continue;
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
[[gnu::always_inline]] inline int32_t Pibt::swap_partner(int32_t agent, Vertex best) {
  const bool is_junction = std::popcount(graph_.exits(best) & ~resting_beside(best)) > 2;
  return is_junction || best == walkers_[agent].at ? -1 : partner_in_corridor(agent, best);
}

[[gnu::noinline]] int32_t Pibt::partner_in_corridor(int32_t agent, Vertex best) {
  const Vertex at = walkers_[agent].at;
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

[[gnu::always_inline]] inline bool Pibt::is_legal(int32_t agent, Vertex to) const {
  const Vertex at = walkers_[agent].at;
  const auto [now, next] = cells_[to];
  return next < 0 && (now < 0 || walkers_[now].next != at) && !patrols_.blocks(at, to, arrival_);
}

void Pibt::take(int32_t agent, Vertex to) {
  walkers_[agent].next = to;
  cells_[to].next = static_cast<int16_t>(agent);
}

// Takes a cell, and pushes whoever is on it. False if that agent cannot move, and so keeps the cell.
[[gnu::always_inline]] inline bool Pibt::claim(int32_t agent, Vertex to, int depth) {
  take(agent, to);
  const int32_t other = cells_[to].now;
  if (other < 0 || walkers_[other].next != kNowhere) return true;
  walkers_[other].cause = Cause::Pushed;
  return move(other, depth + 1);
}

// False if the agent has to stay where it is, whoever has claimed its cell.
bool Pibt::move(int32_t agent, int depth) {
  const Vertex at = walkers_[agent].at;
  meter_.work += 2;
  // Most often one side alone leads nearer, and the others need not be ranked.
  const Sides nearer = descents(agent, at);
  const bool is_plain = std::has_single_bit(nearer) && (nearer & resting_beside(at)) == 0 && depth < kLongestChain;
  int32_t partner = -1;
  if (is_plain) {
    const Vertex to = graph_.beside(at, nearer);
    partner = swap_partner(agent, to);
    if (partner < 0 && is_legal(agent, to) && claim(agent, to, depth)) return true;
  }
  const Sides exits = graph_.exits(at);
  const auto target_of = [&](uint32_t move) { return graph_.towards(at, move & 3, (move & kStay) != 0 ? 0 : exits); };
  Moves moves = rank_moves(agent);
  if (!is_plain) partner = swap_partner(agent, target_of(best_of(moves)));
  if (partner >= 0) {
    // It backs away. Ties are broken as before, so at a junction it steps aside and does not push its partner back.
    for (uint32_t& move : moves) move ^= move == kTried ? 0 : kSlope;
  } else if (is_plain) {
    moves[std::countr_zero(nearer)] = kTried;
  }
  const uint32_t first = best_of(moves);
  for (uint32_t choice = first; choice != kTried && depth < kLongestChain; choice = best_of(moves)) {
    const Vertex to = target_of(choice);
    moves[choice & 7] = kTried;
    if (!is_legal(agent, to) || !claim(agent, to, depth)) continue;
    if (choice == first && partner >= 0) pull(partner, at);
    return true;
  }
  is_caught_ = is_caught_ || patrols_.blocks(at, at, arrival_);
  take(agent, at);
  return false;
}

// Into the cell that its partner has backed out of, if it can.
void Pibt::pull(int32_t agent, Vertex to) {
  const Walker& walker = walkers_[agent];
  if (walker.next != kNowhere || !is_legal(agent, to)) return;
  for (Sides sides = graph_.exits(walker.at); sides != 0; sides &= sides - 1) {
    if (graph_.beside(walker.at, sides) == to) take(agent, to);
  }
}

void Pibt::set_resting(int32_t agent, bool is_resting) {
  walkers_[agent].is_resting = is_resting;
  presence(walkers_[agent].at) = is_resting ? kResting : kTravelling;
}

void Pibt::begin(std::span<Walker> walkers, int32_t time) {
  walkers_ = walkers;
  arrival_ = time + 1;
  is_caught_ = false;
  for (size_t agent = 0; agent < walkers.size(); ++agent) {
    walkers[agent].next = kNowhere;
    walkers[agent].cause = Cause::Own;
    cells_[walkers[agent].at].now = static_cast<int16_t>(agent);
    set_resting(static_cast<int32_t>(agent), walkers[agent].is_resting);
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
  // Those that a guard is about to step on choose first, while there is still room.
  for (const int32_t agent : patrols_.empty() ? order.first(0) : order) {
    const Walker& walker = walkers_[agent];
    const bool must_flee = walker.next == kNowhere && patrols_.blocks(walker.at, walker.at, arrival_);
    if (must_flee && (!move(agent, 0) || is_caught_)) return false;
  }
  for (const int32_t agent : order) {
    const Walker& walker = walkers_[agent];
    if (walker.next != kNowhere) continue;
    if (walker.is_resting && is_legal(agent, walker.at)) {
      take(agent, walker.at);
    } else if (!move(agent, 0) || is_caught_) {
      return false;
    }
  }
  return true;
}

void Pibt::end() {
  for (const Walker& walker : walkers_) {
    cells_[walker.at] = {};
    presence(walker.at) = 0;
    if (walker.next != kNowhere) cells_[walker.next] = {};
  }
}

}  // namespace gridlight::agents
