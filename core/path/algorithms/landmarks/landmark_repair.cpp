// Keeps the landmarks' bounds true as cells open or become cheaper.
#include "core/path/algorithms/landmarks/landmark_graph.hpp"
#include "core/path/algorithms/landmarks/landmarks.hpp"

namespace gridlight::path {
namespace {

// False if they were all as low already.
[[gnu::noinline]] bool lower(uint16_t* distances, const uint16_t* from, int lanes, uint16_t length) {
  U16x8 changed{};
#pragma GCC unroll 1
  for (int lane = 0; lane < lanes; lane += 8) {
    const auto old = load_vector<U16x8>(distances + lane);
    const U16x8 offered =
        lesser_lanes(load_vector<U16x8>(from + lane), U16x8{} + uint16_t(UINT16_MAX - length)) + length;
    store_vector(distances + lane, lesser_lanes(old, offered));
    changed |= old ^ lesser_lanes(old, offered);
  }
  return any_bit(changed);
}

}  // namespace

// A bound is true for as long as no edge is shorter than the difference of the distances at its ends. So a cell that
// closes, or becomes more expensive, needs nothing.
bool Landmarks::cell_changed(const CellChange& change) {
  const Cell cell = geometry_.cell(change.at);
  const bool is_open = map_.walls[cell] == 0;
  uint8_t weight = 0;
  weigh_cells(map_, scale, cell, {&weight, 1});
  const bool is_cheaper = is_open && weight < weights[cell];
  if (is_cheaper) weights[cell] = weight;
  return !(is_cheaper || change.exits_changed || (is_open && change.toggled)) || changed_.add(change.at);
}

// Lowers the distances outwards from the changed cells, in all lanes at once. It gives up after about as long as one
// of the floods that built them took.
bool Landmarks::edit_ended() {
  if (changed_.boxes.empty()) return true;
  const bool has_one_way_steps = (owner_.features() & (kThinWalls | kOneWayCells)) != 0;
  auto& out = owner_.table<Moves>(Moves::Key{plan_.steps});
  auto& in = owner_.table<Moves>(Moves::Key{plan_.steps, has_one_way_steps});
  if (!owner_.update_now(out) || !owner_.update_now(in)) return false;
  LandmarkGraph graph(owner_, plan_, out, in, weights.data(), axes);
  graph.scale = scale;

  Buffer<uint32_t> queue(owner_.memory());
  bool has_room = true;
  const auto add = [&](Point at) {
    for (int axis = 0; axis < axes; ++axis) has_room &= queue.push(geometry_.cell(map_.wrapped(at)) * axes + axis);
  };
  for (; !changed_.boxes.empty(); changed_.boxes.pop_back()) {
    const Box area = changed_.boxes.back().grown(plan_.steps.unit_size);
    for (Point at{0, area.top}; at.y <= area.bottom; ++at.y) {
      for (at.x = area.left; at.x <= area.right; ++at.x) add(at);
    }
  }
  for (const Portal& portal : portals_) {
    add(portal.from);
    add(portal.to);
  }
  const size_t most = weights.size() * axes + 100'000;
  for (size_t next = 0; has_room && next < queue.size() && next < most; ++next) {
    const uint16_t* const from = &distances[queue[next] * lanes];
    graph.for_each_edge(queue[next], [&](uint32_t node, uint32_t length) {
      if (!lower(&distances[node * lanes], from, lanes, length)) return;
      has_room &= queue.push(node);
      is_repaired_ = true;
    });
  }
  return has_room && queue.size() <= most;
}

}  // namespace gridlight::path
