// Builds a contraction hierarchy: removes the states of a graph one at a time, least important first, and joins the
// neighbours of each by shortcuts wherever no other path between them, called a witness, is as cheap.
#pragma once

#include "core/path/hierarchies/contraction_hierarchy.hpp"
#include "core/path/hierarchies/pooled_lists.hpp"
#include "core/search/heap.hpp"

namespace gridlight::path {

class Contraction {
 public:
  Contraction(MapTables& map, ContractionHierarchy& hierarchy);

  // False if the memory budget does not allow it.
  Task<bool> run(Context& context, Preparation& progress);

 private:
  using Vertex = uint32_t;  // The states in which the unit can stand, numbered from 1.

  // Both directions between a vertex and one neighbour; the neighbour holds its mirror image. A cost is a whole number,
  // or infinite where there is no arc.
  struct Link {
    double out = INFINITY;
    double in = INFINITY;
    Vertex other = 0;
    Chain out_chain = 0;
    Chain in_chain = 0;
    uint16_t out_steps = 0;
    uint16_t in_steps = 0;
  };

  // From one neighbour of the examined vertex to another, by their places in `star_`.
  struct Shortcut {
    uint32_t from;
    uint32_t to;
    double cost;
  };

  bool number_states();
  bool add_steps(State state);
  Link* link_between(Vertex from, Vertex to);

  bool examine(Vertex vertex);
  void close_matrix();
  void drop_needless_links();
  void search_around(Vertex vertex, Vertex source, double bound, int limit);
  void drop_witnessed_shortcuts(Vertex vertex, int limit);
  uint64_t priority_of(Vertex vertex) const;

  bool contract(Vertex vertex);
  bool keep_arcs(Vertex vertex);
  bool remove_links_to(Vertex vertex);
  bool add_shortcut(const Shortcut& shortcut, uint32_t rank);
  void number_by_rank();

  double* row(size_t place) { return matrix_.data() + place * stride_; }

  ContractionHierarchy& hierarchy_;
  const Steps steps_;
  const uint8_t* moves_;
  const uint32_t area_;
  PooledLists<Link> links_;  // By vertex, to those that are not yet contracted.
  Buffer<State> state_of_;   // By vertex, as are the next three.
  Buffer<uint16_t> depths_;  // The longest run of contracted vertices that leads up to it.
  Buffer<uint32_t> places_;  // In `star_`; 0 for a vertex that is no neighbour of the examined one.
  Buffer<double> reached_;   // By the last search for witnesses, which has touched these.
  Buffer<Vertex> touched_;
  Heap<uint64_t> witness_queue_;
  Heap<uint64_t> queue_;  // A priority, and below it a vertex.

  // About the vertex that was examined last.
  std::vector<Link> star_;  // Its links, from place 1.
  Buffer<double> matrix_;   // The costs between its neighbours, through one another alone.
  size_t stride_ = 0;
  Buffer<Shortcut> shortcuts_;
  int64_t work_ = 0;
};

}  // namespace gridlight::path
