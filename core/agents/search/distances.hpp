// Each goal's distance field, worked out only as far as it is asked for (Silver's reverse resumable A*, 2005). The
// search runs from the goal towards the agent's start, so it mostly covers the cells between the two, and a field takes
// memory only for the 8 by 8 pages that it has touched.
#pragma once

#include "core/agents/model/graph.hpp"

namespace gridlight::agents {

// The distance of a cell from which the goal cannot be reached.
inline constexpr int32_t kFar = UINT16_MAX;

class Distances {
 public:
  Distances(const Graph& graph, Meter& meter);
  Distances(const Distances&) = delete;
  Distances& operator=(const Distances&) = delete;

  // Begins a field afresh; it is one that exists, or the next new one. False if memory runs out.
  bool reset(int32_t field, Vertex goal, Vertex start);
  // Gives a field's pages back. It is not to be asked until it is reset.
  void release(int32_t field);
  // A short stretch of the work that `at` would do in one go. True once `at` needs none; until then, nothing else may
  // be asked.
  bool work_towards(int32_t field, Vertex vertex);

  int32_t at(int32_t field, Vertex vertex) {
    const int32_t known = peek(field, vertex);
    return known != kFar ? known : resume(field, vertex);
  }
  // kFar too if the search has not come there yet.
  int32_t peek(int32_t field, Vertex vertex) const { return page_of(field, vertex).distances[place_of(vertex)]; }

  // The exits of a cell that lead nearer to the goal; and above those four bits, the exits that lead one step further.
  uint32_t slopes(int32_t field, Vertex vertex) {
    const uint32_t known = page_of(field, vertex).slopes[place_of(vertex)];
    return known != 0 ? known : find_slopes(field, vertex);
  }

 private:
  struct Page {
    std::array<uint16_t, 64> distances;
    std::array<uint8_t, 64> slopes;  // 0 until they are asked for.
  };

  struct Link {
    Page* page;
  };

  struct Field {
    Buffer<Link> pages;
    Buffer<Vertex> rim;  // The cells of the next layer.
    Point start;
    int32_t bound;  // The distance plus the Manhattan distance to the start, of every cell of the layer.
  };

  int32_t page_number(Vertex vertex) const {
    return (vertex >> (shift_ + 3)) * pages_across_ + ((vertex & columns_) >> 3);
  }
  Page& page_of(int32_t field, Vertex vertex) const { return *fields_[field].pages[page_number(vertex)].page; }
  int32_t place_of(Vertex vertex) const { return (vertex >> shift_ & 7) << 3 | (vertex & columns_ & 7); }
  Page* new_page();
  [[gnu::noinline]] uint32_t find_slopes(int32_t field, Vertex vertex);
  [[gnu::noinline]] int32_t resume(int32_t field, Vertex vertex);
  void expand(Field& field);

  const Graph& graph_;
  Meter& meter_;
  int32_t shift_;
  int32_t columns_;  // A mask.
  int32_t pages_across_;
  std::vector<Field> fields_;
  Page blank_{};  // Stands for every page that has not been touched.
  std::vector<Buffer<Page>> blocks_;
  Buffer<Link> free_pages_;
  Buffer<Vertex> layer_;
  size_t expanded_ = 0;  // Of the layer.
  Buffer<Vertex> next_layer_;
};

}  // namespace gridlight::agents
