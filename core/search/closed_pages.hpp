#pragma once

#include <array>

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// The parents of closed nodes, in about a byte each. On a grid a parent lies at one of a few offsets from its child, so
// the byte names the offset. A parent at any other offset is listed in full.
class ClosedPages {
 public:
  static constexpr uint32_t kPage = 32;

  struct Page {
    std::array<uint8_t, kPage> codes;
    uint32_t first_listed;
  };

  explicit ClosedPages(MemoryBudget& memory) : pages_(memory), listed_(memory) {}

  bool is_in_use() const { return !pages_.empty(); }
  void clear() { pages_.clear(); }

  [[nodiscard]] bool start(size_t page_count) {
    offsets_ = {};
    listed_.clear();
    return pages_.assign_zeros(page_count);
  }

  // Replaces a page. An absent node's parent is kNoNode.
  [[nodiscard]] bool store(uint32_t page, const auto* nodes) {
    if (!listed_.make_room(kPage)) return false;
    pages_[page].first_listed = listed_.size();
#pragma GCC unroll 1
    for (uint32_t i = 0; i < kPage; ++i) pages_[page].codes[i] = code_of(page * kPage + i, nodes[i].parent);
    return true;
  }

  // kNoNode if the node was never stored.
  [[gnu::noinline]] NodeId parent_of(NodeId id) const {
    const Page& page = pages_[id / kPage];
    const uint8_t code = page.codes[id % kPage];
    if (code != kListed) return code == kAbsent ? kNoNode : id + offsets_[code];
    uint32_t place = page.first_listed;
#pragma GCC unroll 1
    for (uint32_t i = 0; i < id % kPage; ++i) place += page.codes[i] == kListed ? 1 : 0;
    return listed_[place];
  }

 private:
  static constexpr uint8_t kAbsent = 0;
  static constexpr uint8_t kListed = 255;
  static constexpr uint32_t kProbes = 4;

  uint8_t code_of(NodeId id, NodeId parent) {
    if (parent == kNoNode) return kAbsent;
    const uint32_t offset = parent - id;
    const uint32_t first = 1 + (offset * 0x9E3779B1U >> 16) % (kListed - kProbes);
#pragma GCC unroll 1
    for (uint32_t code = first; offset != 0 && code < first + kProbes; ++code) {
      if (offsets_[code] == 0) offsets_[code] = offset;
      if (offsets_[code] == offset) return code;
    }
    listed_.push_in_room(parent);
    return kListed;
  }

  Buffer<Page> pages_;
  Buffer<NodeId> listed_;
  std::array<uint32_t, kListed> offsets_{};  // A hash table, by code. 0 is a free place.
};

}  // namespace gridlight
