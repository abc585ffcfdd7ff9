#include "core/path/hierarchies/contraction.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {
namespace {

using F64x2 = double __attribute__((vector_size(16)));

F64x2 lesser(F64x2 a, F64x2 b) {
#ifdef __wasm_simd128__
  return std::bit_cast<F64x2>(wasm_f64x2_pmin(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
#else
  return b < a ? b : a;
#endif
}

// A float that is not negative sorts as its bits do.
uint64_t entry_for(double cost, uint32_t vertex) {
  return uint64_t{std::bit_cast<uint32_t>(static_cast<float>(cost))} << 32 | vertex;
}

// The most vertices that one search for witnesses settles.
constexpr int kWitnessLimit = 24;

// A little more than each step of the map comes to. Asking for it at the outset refuses a map that is too large before
// any time is spent.
constexpr double kLinksPerStep = 1.5;
constexpr double kArcsPerStep = 2.25;
constexpr double kChainWordsPerStep = 7;
constexpr uint64_t kBytesPerVertex = 64;

}  // namespace

Task<bool> ContractionHierarchy::update(Context& context, Preparation& progress) {
  if (!is_built) {
    Contraction contraction(owner_, *this);
    if (!co_await contraction.run(context, progress)) co_return false;
  }
  co_return co_await core.build(context, geometry_, progress);
}

Contraction::Contraction(MapTables& map, ContractionHierarchy& hierarchy)
    : hierarchy_(hierarchy),
      steps_(map, hierarchy.plan()),
      moves_(Moves::of(map, hierarchy.plan()).from.data()),
      area_(map.map.extent.area()),
      links_(map.memory()),
      state_of_(map.memory()),
      depths_(map.memory()),
      places_(map.memory()),
      reached_(map.memory()),
      touched_(map.memory()),
      witness_queue_(map.memory()),
      queue_(map.memory()),
      matrix_(map.memory()),
      shortcuts_(map.memory()) {}

// Priorities are updated lazily: a vertex is examined again when its turn comes, and goes back into the queue if
// another is now less important.
Task<bool> Contraction::run(Context& context, Preparation& progress) {
  if (!number_states()) co_return false;
  const uint32_t count = state_of_.size();
  for (Vertex vertex = 1; vertex < count; ++vertex) {
    if (!add_steps(state_of_[vertex])) co_return false;
    progress.reach("graph", vertex, 2.0 * count);
    if (context.spend(4)) co_await context.pause();
  }
  for (Vertex vertex = 1; vertex < count; ++vertex) {
    if (!examine(vertex)) co_return false;
    queue_.push_in_room(priority_of(vertex));
    progress.reach("graph", count + vertex, 2.0 * count);
    if (context.spend(work_)) co_await context.pause();
  }
  while (!queue_.empty()) {
    const auto vertex = static_cast<Vertex>(queue_.pop());
    if (!examine(vertex)) co_return false;
    if (const uint64_t priority = priority_of(vertex); !queue_.empty() && priority >> 32 > queue_.top() >> 32) {
      queue_.push_in_room(priority);
    } else if (!contract(vertex)) {
      co_return false;
    }
    progress.reach("contraction", static_cast<double>(hierarchy_.states.size()), count);
    if (context.spend(work_)) co_await context.pause();
  }
  number_by_rank();
  co_return true;
}

// Until the end, `ranks` holds the vertex of each state, and an arc's head is numbered by vertex too.
bool Contraction::number_states() {
  const uint32_t layers = hierarchy_.plan().has(kTurnCost) ? kHeadings : 1;
  uint64_t count = 1;
  uint64_t steps = 0;
  for (Cell cell = 0; cell < area_; ++cell) {
    count += steps_.can_stand(cell) ? layers : 0;
    steps += uint64_t{layers} * std::popcount(moves_[cell]);
  }
  const auto room = [&](double per_step) { return static_cast<uint64_t>(per_step * static_cast<double>(steps)); };
  ContractionHierarchy& built = hierarchy_;
  // The links are freed before the core is built.
  const uint64_t bytes = std::max(room(kLinksPerStep) * sizeof(Link), TransitNodes::most_bytes(count)) +
                         room(kArcsPerStep) * sizeof(UpwardGraph::Arc) +
                         (room(kChainWordsPerStep) + uint64_t{area_} * layers) * sizeof(uint32_t) +
                         count * kBytesPerVertex;
  if (!built.can_fit(bytes)) return false;
  built.arcs.clear();
  built.chains.clear();
  const bool has_room = links_.reset(count, room(kLinksPerStep)) && built.arcs.reserve(room(kArcsPerStep)) &&
                        built.chains.reserve(room(kChainWordsPerStep)) &&
                        built.ranks.assign_zeros(uint64_t{area_} * layers) && built.states.reserve(count) &&
                        built.states.assign_zeros(1) && built.first_arc.reserve(2 * count + 1) &&
                        built.first_arc.assign_zeros(3) && state_of_.reserve(count) && state_of_.assign_zeros(1) &&
                        depths_.assign_zeros(count) && places_.assign_zeros(count) &&
                        reached_.assign(count, INFINITY) && queue_.reserve(count) && touched_.reserve(count);
  for (Cell cell = 0; has_room && cell < area_; ++cell) {
    for (uint32_t layer = 0; layer < layers && steps_.can_stand(cell); ++layer) {
      built.ranks[layer * area_ + cell] = state_of_.size();
      state_of_.push_in_room(layer * area_ + cell);
    }
  }
  return has_room;
}

bool Contraction::add_steps(State state) {
  bool has_room = true;
  steps_.for_each(state, 0, [&](State next, Cost cost, int /*way*/) {
    const Vertex from = hierarchy_.ranks[state];
    const Vertex to = hierarchy_.ranks[next];
    if (from == to || !has_room) return;
    has_room = link_between(from, to) != nullptr && link_between(to, from) != nullptr;
    if (!has_room || link_between(from, to)->out <= as_double(cost)) return;
    Link& link = *link_between(from, to);
    Link& mirror = *link_between(to, from);
    link.out = mirror.in = as_double(cost);
    link.out_chain = mirror.in_chain = kOneStep | next;
    link.out_steps = mirror.in_steps = 1;
  });
  return has_room;
}

// It is added if it is not there. Null if memory is short.
Contraction::Link* Contraction::link_between(Vertex from, Vertex to) {
  for (Link& link : links_[from]) {
    if (link.other == to) return &link;
  }
  return links_.push(from, {.other = to}) ? &links_[from].back() : nullptr;
}

// Lists the shortcuts that contracting the vertex would need. On a grid nearly every witness runs through the vertex's
// other neighbours, so all pairs are settled at once on a small matrix, with no search.
bool Contraction::examine(Vertex vertex) {
  for (const Link& link : star_) places_[link.other] = 0;
  star_.resize(1);
  for (const Link& link : links_[vertex]) {
    places_[link.other] = star_.size();
    star_.push_back(link);
  }
  const size_t size = star_.size();
  stride_ = (size + 3) & ~size_t{3};
  work_ = 8 + int64_t{1} * size * size * size / 128;
  shortcuts_.clear();
  if (!matrix_.assign(uint64_t{1} * size * stride_, INFINITY) || !shortcuts_.reserve(uint64_t{1} * size * size)) {
    return false;
  }
  for (size_t from = 1; from < size; ++from) {
    double* const costs = row(from);
    for (const Link& link : links_[star_[from].other]) costs[places_[link.other]] = link.out;
  }
  close_matrix();
  drop_needless_links();
  size_t count = 0;
  for (uint32_t from = 1; from < size; ++from) {
    const double in = star_[from].in;
    const double* const costs = row(from);
    for (uint32_t to = 1; to < size && in != INFINITY; ++to) {
      shortcuts_[count] = {from, to, in + star_[to].out};
      count += static_cast<size_t>(in + star_[to].out < costs[to]) & static_cast<size_t>(from != to);
    }
  }
  shortcuts_.truncate(count);
  // The order of the highest ranks matters most to a query, so their shortcuts are counted with more care.
  if (hierarchy_.states.size() > state_of_.size() - state_of_.size() / 5)
    drop_witnessed_shortcuts(vertex, kWitnessLimit / 4);
  return true;
}

// Floyd and Warshall's algorithm.
void Contraction::close_matrix() {
  const size_t size = star_.size();
  const size_t stride = stride_;
  double* const matrix = matrix_.data();
  for (const double* middle = matrix + stride; middle < matrix + size * stride; middle += stride) {
    const size_t place = (middle - matrix) / stride;
    for (double* costs = matrix + stride; costs < matrix + size * stride; costs += stride) {
      const F64x2 first{costs[place], costs[place]};
#pragma clang loop unroll(disable)
      for (size_t to = 0; to < stride; to += 4) {
        store_vector(costs + to, lesser(first + load_vector<F64x2>(middle + to), load_vector<F64x2>(costs + to)));
        store_vector(costs + to + 2,
                     lesser(first + load_vector<F64x2>(middle + to + 2), load_vector<F64x2>(costs + to + 2)));
      }
    }
  }
}

// An arc of the vertex is needless if a path through another neighbour is as cheap. An arc that has been dropped
// is no longer such a path.
void Contraction::drop_needless_links() {
  for (size_t place = 1; place < star_.size(); ++place) {
    Link& link = star_[place];
    uint32_t has_other_in = 0;
    uint32_t has_other_out = 0;
    row(place)[place] = INFINITY;
    for (size_t other = 1; other < star_.size(); ++other) {
      has_other_in |= static_cast<uint32_t>(row(place)[other] + star_[other].in <= link.in);
      has_other_out |= static_cast<uint32_t>(star_[other].out + row(other)[place] <= link.out);
    }
    if (has_other_in != 0) link.in = INFINITY;
    if (has_other_out != 0) link.out = INFINITY;
  }
}

// Dijkstra's algorithm from a neighbour of the examined vertex, around that vertex, until it has settled so many or has
// nothing cheaper than `bound` left. It leaves its costs in `reached_`.
void Contraction::search_around(Vertex vertex, Vertex source, double bound, int limit) {
  for (const Vertex each : touched_) reached_[each] = INFINITY;
  touched_.clear();
  witness_queue_.clear();
  for (const Vertex each : {vertex, source}) {
    reached_[each] = 0;
    touched_.push_in_room(each);
  }
  // A witness that is missed for want of memory costs only a needless shortcut.
  for (bool has_room = witness_queue_.push(entry_for(0, source)); has_room && limit > 0 && !witness_queue_.empty();) {
    const uint64_t entry = witness_queue_.pop();
    const auto next = static_cast<Vertex>(entry);
    const double base = reached_[next];
    const auto links = links_[next];
    has_room = witness_queue_.make_room(links.size());
    if (!has_room || entry != entry_for(base, next)) continue;
    for (const Link& link : links) {
      const double cost = base + link.out;
      if (cost >= std::min(bound, reached_[link.other])) continue;
      if (std::exchange(reached_[link.other], cost) == INFINITY) touched_.push_in_room(link.other);
      witness_queue_.push_in_room(entry_for(cost, link.other));
    }
    work_ += 1 + static_cast<int64_t>(links.size()) / 8;
    --limit;
  }
  reached_[vertex] = INFINITY;
}

// Looks for the witnesses that leave the matrix. Each shortcut's last arc is tried from its own end.
void Contraction::drop_witnessed_shortcuts(Vertex vertex, int limit) {
  size_t kept = 0;
  for (size_t begin = 0, end = 0; begin < shortcuts_.size(); begin = end) {
    const uint32_t from = shortcuts_[begin].from;
    double bound = 0;
    for (end = begin; end < shortcuts_.size() && shortcuts_[end].from == from; ++end)
      bound = std::max(bound, shortcuts_[end].cost);
    search_around(vertex, star_[from].other, bound, limit);
    for (size_t i = begin; i < end; ++i) {
      const Shortcut shortcut = shortcuts_[i];
      uint32_t is_witnessed = 0;
      for (const Link& link : links_[star_[shortcut.to].other]) {
        is_witnessed |= static_cast<uint32_t>(reached_[link.other] + link.in <= shortcut.cost);
      }
      shortcuts_[kept] = shortcut;
      kept += 1 - is_witnessed;
    }
  }
  shortcuts_.truncate(kept);
}

// The importance of Dibbelt, Strasser and Wagner (2016): the vertex's depth, plus the arcs that contracting it adds
// over those that it removes, plus the same ratio of the steps that they stand for.
uint64_t Contraction::priority_of(Vertex vertex) const {
  double arcs = 1;
  double steps = 1;
  for (const Link& link : star_) {
    arcs += (link.in != INFINITY ? 1 : 0) + (link.out != INFINITY ? 1 : 0);
    steps += (link.in != INFINITY ? link.in_steps : 0) + (link.out != INFINITY ? link.out_steps : 0);
  }
  int64_t added_steps = 0;
  for (const Shortcut& shortcut : shortcuts_)
    added_steps += star_[shortcut.from].in_steps + star_[shortcut.to].out_steps;
  const double importance =
      0.75 * depths_[vertex] + static_cast<double>(shortcuts_.size()) / arcs + static_cast<double>(added_steps) / steps;
  return static_cast<uint64_t>(static_cast<int64_t>(100 * importance)) << 32 | vertex;
}

// The vertex is the one that was examined last.
bool Contraction::contract(Vertex vertex) {
  const uint32_t rank = hierarchy_.states.size();
  if (!keep_arcs(vertex) || !remove_links_to(vertex)) return false;
  drop_witnessed_shortcuts(vertex, kWitnessLimit);
  return std::ranges::all_of(shortcuts_, [&](const Shortcut& shortcut) { return add_shortcut(shortcut, rank); });
}

bool Contraction::keep_arcs(Vertex vertex) {
  auto& arcs = hierarchy_.arcs;
  if (!arcs.make_room(2 * star_.size())) return false;
  hierarchy_.states.push_in_room(state_of_[vertex]);
  for (const uint32_t backward : {0, 1}) {
    for (const Link& link : star_) {
      const double cost = backward != 0 ? link.in : link.out;
      if (cost == INFINITY) continue;
      arcs.push_in_room({static_cast<Cost>(static_cast<int64_t>(cost)), 2 * link.other + backward,
                         backward != 0 ? link.in_chain : link.out_chain});
    }
    hierarchy_.first_arc.push_in_room(arcs.size());
  }
  return true;
}

// It also removes each arc between two neighbours for which the matrix has a cheaper path.
bool Contraction::remove_links_to(Vertex vertex) {
  for (size_t from = 1; from < star_.size(); ++from) {
    const Vertex neighbour = star_[from].other;
    const auto links = links_[neighbour];
    size_t kept = 0;
    for (Link link : links) {
      if (const uint32_t to = places_[link.other]; to != 0) {
        if (row(from)[to] < link.out) link.out = INFINITY;
        if (row(to)[from] < link.in) link.in = INFINITY;
      }
      if (link.other != vertex && (link.out != INFINITY || link.in != INFINITY)) links[kept++] = link;
    }
    if (!links_.resize(neighbour, kept)) return false;
    depths_[neighbour] = std::max<uint16_t>(depths_[neighbour], depths_[vertex] + 1);
  }
  links_.release(vertex);
  return true;
}

bool Contraction::add_shortcut(const Shortcut& shortcut, uint32_t rank) {
  using Hierarchy = ContractionHierarchy;
  const Link& first = star_[shortcut.from];
  const Link& second = star_[shortcut.to];
  auto& chains = hierarchy_.chains;
  const Chain chain = chains.size();
  if (chain >= kOneStep || !chains.make_room(1 + Hierarchy::kLongestFlatChain)) return false;
  const uint32_t steps = std::min<uint32_t>(first.in_steps + second.out_steps, UINT16_MAX);
  const bool is_flat = steps <= Hierarchy::kLongestFlatChain;
  chains.push_in_room(rank << Hierarchy::kCountBits | (is_flat ? steps : 0));
  for (const Chain part : {second.out_chain, first.in_chain}) {
    if (!is_flat || part >= kOneStep) {
      chains.push_in_room(is_flat ? part - kOneStep : part);
    } else {
      for (uint32_t i = 1; i <= (chains[part] & Hierarchy::kLongestFlatChain); ++i)
        chains.push_in_room(chains[part + i]);
    }
  }
  Link* const link = link_between(first.other, second.other);
  if (link == nullptr) return false;
  link->out = shortcut.cost;
  link->out_chain = chain;
  link->out_steps = steps;
  Link* const mirror = link_between(second.other, first.other);
  if (mirror == nullptr) return false;
  mirror->in = shortcut.cost;
  mirror->in_chain = chain;
  mirror->in_steps = steps;
  return true;
}

void Contraction::number_by_rank() {
  ContractionHierarchy& built = hierarchy_;
  for (uint32_t rank = 1; rank < built.states.size(); ++rank) built.ranks[built.states[rank]] = rank;
  for (auto& arc : built.arcs) arc.head = 2 * built.ranks[state_of_[arc.head / 2]] + arc.head % 2;
}

}  // namespace gridlight::path
