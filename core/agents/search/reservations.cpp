#include "core/agents/search/reservations.hpp"

namespace gridlight::agents {

void Reservations::clear() {
  for (const Vertex vertex : used_) lists_[vertex] = {};
  used_.clear();
  pool_.clear();
  last_change_ = 0;
}

// A list that is full moves to the end of the pool, with twice the room.
void Reservations::insert(Vertex vertex, const Reservation& reservation) {
  List& list = lists_[vertex];
  if (list.size == list.capacity) {
    const uint32_t capacity = std::max<uint32_t>(4, 2 * list.capacity);
    if (!meter_.got(pool_.make_room(capacity) && (list.capacity > 0 || used_.push(vertex)))) return;
    std::ranges::copy(of(vertex), pool_.end());
    list = {static_cast<uint32_t>(pool_.size()), list.size, capacity};
    pool_.truncate(pool_.size() + capacity);
  }
  Reservation* const first = &pool_[list.first];
  Reservation* hole = first + list.size++;
  for (; hole != first && hole[-1].begin > reservation.begin; --hole) *hole = hole[-1];
  *hole = reservation;
  last_change_ = std::max(last_change_, reservation.end == kForever ? reservation.begin : reservation.end + 1);
}

void Reservations::erase(Vertex vertex, uint32_t place) {
  List& list = lists_[vertex];
  if (place == list.size) return;  // There was no memory for it.
  for (--list.size; place < list.size; ++place) pool_[list.first + place] = pool_[list.first + place + 1];
}

void Reservations::add(int32_t agent, std::span<const Vertex> path) {
  const auto last = static_cast<int32_t>(path.size() - 1);
  for (int32_t time = 0, begin = 0; time <= last; ++time) {
    if (time < last && path[time + 1] == path[time]) continue;
    insert(path[time], {begin, time == last ? kForever : time, agent});
    begin = time + 1;
  }
  meter_.work += last / 2 + 1;
}

void Reservations::remove(std::span<const Vertex> path) {
  for (int32_t time = 0; time < std::ssize(path); ++time) {
    if (time == 0 || path[time - 1] != path[time]) erase(path[time], place_of(path[time], time));
  }
  meter_.work += std::ssize(path) / 2 + 1;
}

void Reservations::forbid(Vertex vertex, int32_t begin, int32_t end) {
  for (const uint32_t place = place_of(vertex, begin); place < lists_[vertex].size; erase(vertex, place)) {
    const Reservation& other = of(vertex)[place];
    if (other.begin > end) break;
    begin = std::min(begin, other.begin);
    end = std::max(end, other.end);
  }
  insert(vertex, {begin, end, kNobody});
}

int32_t Reservations::holder(Vertex vertex, int32_t time) const {
  const auto later = of(vertex).subspan(place_of(vertex, time));
  return !later.empty() && later[0].begin <= time ? later[0].agent : kNobody;
}

}  // namespace gridlight::agents
