// The portals that lead out of a cell, found in constant time.
#pragma once

#include <span>

#include "core/map/map.hpp"

namespace gridlight {

class PortalIndex {
 public:
  enum class Way : uint8_t { Forward, Backward, Both };

  struct Link {
    uint32_t from;
    uint32_t to;
    uint32_t portal;  // Its place in the list.
    uint32_t next;    // In its slot's chain, from 1.
  };

  // A portal with an end on a cell whose byte of `blocked` is not 0 is left out.
  PortalIndex(Extent extent, std::span<const Portal> portals, const uint8_t* blocked, Way way);

  // In the order of the list. Null after the last.
  [[gnu::always_inline]] const Link* first_from(uint32_t cell) const {
    return heads_.empty() || heads_[slot_of(cell)] == 0 ? nullptr : skip_to(cell, heads_[slot_of(cell)]);
  }
  const Link* after(const Link& link) const { return skip_to(link.from, link.next); }

 private:
  uint32_t slot_of(uint32_t cell) const { return cell * 0x9E3779B1U >> shift_; }
  [[gnu::noinline]] const Link* skip_to(uint32_t cell, uint32_t number) const {
    while (number != 0 && links_[number - 1].from != cell) number = links_[number - 1].next;
    return number == 0 ? nullptr : &links_[number - 1];
  }

  std::vector<uint32_t> heads_;
  std::vector<Link> links_;
  int shift_ = 0;
};

}  // namespace gridlight
