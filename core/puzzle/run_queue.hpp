#pragma once

#include <array>

#include "core/search/best_first.hpp"
#include "core/search/hashed_nodes.hpp"

namespace gridlight::puzzle {

// Pops entries in the same order as a Heap does under Ties::FirstIn. Entries of one priority wait in a list, a run, and
// only the runs are in a heap: a handful, where costs are small whole numbers. Nothing is assumed of the costs, which a
// user gives.
class RunQueue {
 public:
  using Entry = Waiting<uint64_t>;

  explicit RunQueue(MemoryBudget& memory) : links_(memory), runs_(memory) {}

  bool empty() const { return runs_.empty(); }

  [[nodiscard, gnu::always_inline]] bool push(Entry entry) {
    const uint32_t link = new_link(entry.id);
    if (link == kNoNode) return false;
    Tail& tail = tail_of(entry.priority);
    const bool extends_run = tail.link != kNoNode && tail.priority == entry.priority;
    if (extends_run) links_[tail.link].next = link;
    tail = {entry.priority, link};
    // A priority whose tail was displaced starts another run, which its later tie puts after the first.
    return extends_run || runs_.push({entry.priority, entry.tie, link});
  }

  // The first link of a run stays in the heap, and takes over the second.
  [[gnu::always_inline]] Entry pop() {
    const Entry run = runs_.top();
    const Link first = links_[run.id];
    const bool ends = first.next == kNoNode;
    const uint32_t spent = ends ? run.id : first.next;
    if (Tail& tail = tail_of(run.priority); tail.link == spent) tail.link = ends ? kNoNode : run.id;
    if (ends) {
      runs_.pop();
    } else {
      links_[run.id] = links_[spent];
    }
    links_[spent].next = std::exchange(free_, spent);
    return {.priority = run.priority, .id = first.id};
  }

 private:
  struct Link {
    NodeId id;
    uint32_t next;
  };

  struct Tail {
    uint64_t priority = 0;
    uint32_t link = kNoNode;
  };

  Tail& tail_of(uint64_t priority) { return tails_[WordHash{}(priority) >> 56]; }

  uint32_t new_link(NodeId id) {
    if (free_ == kNoNode) return links_.push({id, kNoNode}) ? links_.size() - 1 : kNoNode;
    const uint32_t link = std::exchange(free_, links_[free_].next);
    links_[link] = {id, kNoNode};
    return link;
  }

  Buffer<Link> links_;
  Heap<Entry> runs_;  // Each with its first link as its id.
  std::array<Tail, 256> tails_;
  uint32_t free_ = kNoNode;
};

}  // namespace gridlight::puzzle
