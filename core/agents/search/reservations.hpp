// The reservation table: for each cell, the spans of time in which it is taken. The gaps are its safe intervals.
#pragma once

#include "core/agents/model/graph.hpp"

namespace gridlight::agents {

inline constexpr int32_t kForever = 1 << 30;
inline constexpr int32_t kNobody = -1;

// Both ends are included, here and in a safe interval.
struct Reservation {
  int32_t begin;
  int32_t end;
  int32_t agent;
};

struct SafeInterval {
  int32_t begin;  // Past kForever if there is none.
  int32_t end;
  int32_t before = kNobody;  // The agents that have the cell just before it, and just after.
  int32_t after = kNobody;
};

class Reservations {
 public:
  explicit Reservations(Meter& meter) : meter_(meter), lists_(meter.memory), pool_(meter.memory), used_(meter.memory) {}

  // False if memory runs out.
  bool prepare(const Graph& graph) { return meter_.got(lists_.assign_zeros(graph.size())); }
  void clear();

  // A path has a cell for each time, and keeps its last for ever. It must meet no other reservation.
  void add(int32_t agent, std::span<const Vertex> path);
  void remove(std::span<const Vertex> path);
  // Takes a cell for nobody, whatever else is forbidden there.
  void forbid(Vertex vertex, int32_t begin, int32_t end);

  // In order of time.
  std::span<const Reservation> of(Vertex vertex) const {
    return {pool_.data() + lists_[vertex].first, lists_[vertex].size};
  }
  // The first that has not ended before this time.
  SafeInterval safe_from(Vertex vertex, int32_t time) const;
  // The agent on a cell at this time, or kNobody.
  int32_t holder(Vertex vertex, int32_t time) const;
  // No cell changes after this time.
  int32_t last_change() const { return last_change_; }

 private:
  struct List {
    uint32_t first;
    uint32_t size;
    uint32_t capacity;
  };

  // The place in a cell's list of the first reservation that has not ended before this time.
  uint32_t place_of(Vertex vertex, int32_t time) const;
  void insert(Vertex vertex, const Reservation& reservation);
  void erase(Vertex vertex, uint32_t place);

  Meter& meter_;
  Buffer<List> lists_;
  Buffer<Reservation> pool_;
  Buffer<Vertex> used_;
  int32_t last_change_ = 0;
};

inline uint32_t Reservations::place_of(Vertex vertex, int32_t time) const {
  const auto list = of(vertex);
  uint32_t place = 0;
  for (size_t left = list.size(); left > 0;) {
    const size_t half = left / 2;
    const bool has_ended = list[place + half].end < time;
    place += has_ended ? half + 1 : 0;
    left = has_ended ? left - half - 1 : half;
  }
  return place;
}

inline SafeInterval Reservations::safe_from(Vertex vertex, int32_t time) const {
  const auto list = of(vertex);
  uint32_t place = place_of(vertex, time);
  for (; place < list.size() && list[place].begin <= time; ++place) time = list[place].end + 1;
  SafeInterval safe{0, kForever};
  if (place > 0) safe = {list[place - 1].end + 1, kForever, list[place - 1].agent};
  if (place < list.size()) safe = {safe.begin, list[place].begin - 1, safe.before, list[place].agent};
  return safe;
}

}  // namespace gridlight::agents
