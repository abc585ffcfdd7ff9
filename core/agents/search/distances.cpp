#include "core/agents/search/distances.hpp"

namespace gridlight::agents {
namespace {

constexpr int32_t kCellsInStretch = 2048;
constexpr size_t kMostPagesInBlock = 1024;

}  // namespace

Distances::Distances(const Graph& graph, Meter& meter)
    : graph_(graph),
      meter_(meter),
      shift_(graph.shift),
      columns_((1 << shift_) - 1),
      pages_across_((graph.map.extent.width + 7) / 8),
      free_pages_(meter.memory),
      layer_(meter.memory),
      next_layer_(meter.memory) {
  blank_.fill(kFar);
}

uint16_t* Distances::new_page() {
  if (free_pages_.empty()) {
    const size_t count = std::min(kMostPagesInBlock, 16 * (blocks_.size() + 1));
    Buffer<uint16_t> block(meter_.memory);
    // The list has room for every page, so that giving one back cannot fail.
    if (!meter_.got(block.resize(count * kPageSize) && free_pages_.reserve(free_pages_.capacity() + count))) {
      return nullptr;
    }
    for (size_t page = count; page-- > 0;) free_pages_.push_in_room(&block[page * kPageSize]);
    blocks_.push_back(std::move(block));
  }
  uint16_t* const page = free_pages_.pop();
  std::memcpy(page, blank_.data(), sizeof blank_);
  return page;
}

void Distances::release(int32_t field) {
  for (uint16_t*& page : fields_[field].pages) {
    if (page != blank_.data()) free_pages_.push_in_room(std::exchange(page, blank_.data()));
  }
  fields_[field].rim.clear();
}

bool Distances::reset(int32_t field, Vertex goal, Vertex start) {
  const int32_t page_count = pages_across_ * ((graph_.map.extent.height + 7) / 8);
  if (field == std::ssize(fields_)) {
    Buffer<uint16_t*> pages(meter_.memory);
    if (!meter_.got(pages.assign(page_count, blank_.data()))) return false;
    fields_.push_back({std::move(pages), Buffer<Vertex>(meter_.memory)});
  } else {
    release(field);
  }
  meter_.work += page_count / 64 + 1;
  Field& fresh = fields_[field];
  uint16_t* const page = meter_.got(fresh.rim.reserve(1)) ? new_page() : nullptr;
  if (page == nullptr) return false;
  fresh.pages[page_of(goal)] = page;
  page[place_of(goal)] = 0;
  fresh.rim.push_in_room(goal);
  fresh.start = graph_.point(start);
  const Point gap = graph_.point(goal) - fresh.start;
  fresh.bound = std::abs(gap.x) + std::abs(gap.y) - 2;
  return true;
}

// A step towards the start stays in the layer, and any other leads to the next. Once a layer has been expanded, every
// distance that has been written is exact.
void Distances::expand(Field& field) {
  constexpr int32_t kRoom = 4 * kCellsInStretch;
  if (!meter_.got(layer_.make_room(kRoom) && next_layer_.make_room(kRoom))) return layer_.clear();
  uint16_t** const pages = field.pages.data();
  const uint16_t* const blank = blank_.data();
  const auto [start_x, start_y] = field.start;
  const int32_t shift = shift_;
  const int32_t columns = columns_;
  const int32_t across = pages_across_;
  Vertex* const bottom = layer_.data();
  Vertex* near = layer_.end();
  Vertex* far = next_layer_.end();
  int32_t left = kCellsInStretch;
  for (; near != bottom && left > 0; --left) {
    const Vertex vertex = *--near;
    const int32_t x = vertex & columns;
    const int32_t y = vertex >> shift;
    const int32_t next = pages[(y >> 3) * across + (x >> 3)][(y & 7) << 3 | (x & 7)] + 1;
    if (next + std::abs(x - start_x) + std::abs(y - start_y) <= field.bound) continue;
    if (next > kMaxTime) [[unlikely]] {
      meter_.cut_short = true;
      continue;
    }
    const auto relax = [&] [[gnu::always_inline]] (int32_t to_x, int32_t to_y, bool is_nearer) {
      uint16_t*& page = pages[(to_y >> 3) * across + (to_x >> 3)];
      const int32_t place = (to_y & 7) << 3 | (to_x & 7);
      if (page[place] <= next) return;
      if (page == blank) [[unlikely]] {
        uint16_t* const fresh = new_page();
        if (fresh == nullptr) return;
        page = fresh;
      }
      page[place] = static_cast<uint16_t>(next);
      *(is_nearer ? near++ : far++) = to_y << shift | to_x;
    };
    const Sides entries = graph_.entries(vertex);
    if ((entries & 1) != 0) relax(x, y - 1, y > start_y);
    if ((entries & 4) != 0) relax(x, y + 1, y < start_y);
    if ((entries & 2) != 0) relax(x + 1, y, x < start_x);
    if ((entries & 8) != 0) relax(x - 1, y, x > start_x);
  }
  layer_.truncate(near - bottom);
  next_layer_.truncate(far - next_layer_.data());
  meter_.work += (kCellsInStretch - left) / 8 + 1;
}

bool Distances::work_towards(int32_t index, Vertex vertex) {
  Field& field = fields_[index];
  if (layer_.empty()) {
    if (field.rim.empty() || peek(index, vertex) != kFar || !meter_.got(layer_.resize(field.rim.size()))) return true;
    std::ranges::copy(field.rim, layer_.begin());
    field.rim.clear();
    field.bound += 2;
  }
  expand(field);
  if (layer_.empty()) {
    if (meter_.got(field.rim.make_room(next_layer_.size()))) {
      for (const Vertex each : next_layer_) field.rim.push_in_room(each);
    }
    next_layer_.clear();
  }
  return false;
}

int32_t Distances::resume(int32_t field, Vertex vertex) {
  if (!graph_.is_floor(vertex)) return kFar;
  while (!work_towards(field, vertex)) {
  }
  return peek(field, vertex);
}

}  // namespace gridlight::agents
