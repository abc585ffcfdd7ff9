// Safe interval path planning (Phillips and Likhachev, 2011): A* for one agent, whose states are a cell and one of its
// safe intervals. Waiting costs no states, since only the earliest arrival in an interval matters.
#pragma once

#include "core/agents/model/patrols.hpp"
#include "core/agents/search/distances.hpp"
#include "core/agents/search/reservations.hpp"
#include "core/search/heap.hpp"
#include "core/search/problem.hpp"

namespace gridlight::agents {

// A cell for each time.
using Path = Buffer<Vertex>;

// A move that may not end at this time.
struct BannedMove {
  Vertex from;
  Vertex to;
  int32_t time;

  friend bool operator==(const BannedMove&, const BannedMove&) = default;
};

struct Errand {
  int32_t agent;  // Its distance field is the heuristic.
  Vertex start;
  Vertex target;
  int32_t departure = 0;
  int32_t earliest = 0;  // The path's last move ends from this time to the next.
  int32_t latest = kForever;
  bool stays = true;           // The target must be safe for ever after.
  Vertex not_from = kNowhere;  // The target may not be entered from this cell.
  std::span<const BannedMove> banned;
};

class Sipp {
 public:
  Sipp(const Graph& graph, const Patrols& patrols, Distances& distances, const Reservations& reservations,
       Meter& meter);

  // The listener hears each expansion.
  Task<Progress> find(Context& context, Errand errand, EventListener* listener = nullptr);
  // Once it is found.
  int32_t arrival() const { return nodes_[found_].arrival; }
  // From the time of departure. False if memory runs out.
  bool write_path(Path& path) const;

  int64_t expanded = 0;  // By all its searches.

 private:
  struct Node {
    Vertex vertex;
    int32_t arrival;
    int32_t parent;
    SafeInterval safe;
  };

  // The earliest arrival in a safe interval.
  struct Record {
    uint64_t key;
    int32_t arrival;
    uint32_t search;  // It is empty unless this is the current one.
  };

  void begin();
  Progress advance(EventListener* listener);
  int32_t estimate(Vertex vertex);
  SafeInterval safe_from(Vertex vertex, int32_t time, int32_t latest) const;
  bool is_end(const Node& node) const;
  Record& slot_of(uint64_t key);
  bool grow_records();
  bool improves(uint64_t key, int32_t arrival);
  bool is_worth_expanding(const Node& node);
  bool push(const Node& node, int32_t estimate);
  int32_t first_legal(const Node& from, Vertex to, const SafeInterval& safe, int32_t time) const;
  void offer(int32_t parent, Vertex to, int32_t time);

  const Graph& graph_;
  const Patrols& patrols_;
  Distances& distances_;
  const Reservations& reservations_;
  Meter& meter_;

  Errand errand_{};
  int32_t target_distance_ = 0;
  int32_t finish_ = 0;   // No path ends before this time.
  int32_t settled_ = 0;  // From this time on, the world repeats with the guards' period.
  int32_t found_ = 0;
  uint32_t search_ = 0;
  size_t record_count_ = 0;
  Buffer<Node> nodes_;
  Buffer<Record> records_;
  Heap<uint64_t> frontier_;
};

}  // namespace gridlight::agents
