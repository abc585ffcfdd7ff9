// What the textbook algorithms have in common: a table of the states reached, each with its parent.
#pragma once

#include "core/slide/packing.hpp"
#include "core/slide/search.hpp"

namespace gridlight::slide {

template <class Packing>
class TabledSearch : public Search {
 public:
  explicit TabledSearch(Workspace& workspace)
      : workspace_(workspace), packing_(workspace.board), nodes_(workspace.memory) {}

  bool step_back(Pawns& pawns) final {
    if (found_ == kNoNode) return false;
    pawns = pawns_of(nodes_.state(found_));
    found_ = nodes_[found_].parent == found_ ? kNoNode : nodes_[found_].parent;
    return true;
  }

 protected:
  using Nodes = HashedNodes<typename Packing::Key, uint32_t, typename Packing::Hash>;

  Pawns pawns_of(const Packing::Key& key) const {
    Pawns pawns{};
    packing_.unpack(key, pawns);
    return pawns;
  }

  Workspace& workspace_;
  Packing packing_;
  Nodes nodes_;
  NodeId found_ = kNoNode;
};

// With the smallest packing that the board fits.
template <template <class> class Packed, class Setting>
std::unique_ptr<Search> start_packed(Workspace& workspace, Setting&& setting) {
  if (OneWord::fits(workspace.board)) return std::make_unique<Packed<OneWord>>(workspace, setting);
  return std::make_unique<Packed<WidePacking>>(workspace, setting);
}

}  // namespace gridlight::slide
