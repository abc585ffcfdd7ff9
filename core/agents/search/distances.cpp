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
  blank_.distances.fill(kFar);
}

Distances::Page* Distances::new_page() {
  if (free_pages_.empty()) {
    const size_t count = std::min(kMostPagesInBlock, 16 * (blocks_.size() + 1));
    Buffer<Page> block(meter_.memory);
    // The list has room for every page, so that giving one back cannot fail.
    if (!meter_.got(block.resize(count) && free_pages_.reserve(free_pages_.capacity() + count))) {
      return nullptr;
    }
    for (size_t page = count; page-- > 0;) free_pages_.push_in_room({&block[page]});
    blocks_.push_back(std::move(block));
  }
  Page* const page = free_pages_.pop().page;
  *page = blank_;
  return page;
}

void Distances::release(int32_t field) {
  for (auto& [page] : fields_[field].pages) {
    if (page != &blank_) free_pages_.push_in_room({std::exchange(page, &blank_)});
  }
  fields_[field].rim.clear();
}

bool Distances::reset(int32_t field, Vertex goal, Vertex start) {
  const int32_t page_count = pages_across_ * ((graph_.map.extent.height + 7) / 8);
  if (field == std::ssize(fields_)) {
    Buffer<Link> pages(meter_.memory);
    if (!meter_.got(pages.assign(page_count, {&blank_}))) return false;
    fields_.push_back({std::move(pages), Buffer<Vertex>(meter_.memory)});
  } else {
    release(field);
  }
  meter_.work += page_count / 64 + 1;
  Field& fresh = fields_[field];
  Page* const page = meter_.got(fresh.rim.reserve(1)) ? new_page() : nullptr;
  if (page == nullptr) return false;
  fresh.pages[page_number(goal)] = {page};
  page->distances[place_of(goal)] = 0;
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
  Link* const pages = field.pages.data();
  const Page* const blank = &blank_;
  const uint8_t* const sides = graph_.side_bytes();
  const auto [start_x, start_y] = field.start;
  const int32_t bound = field.bound;
  const int32_t shift = shift_;
  const int32_t columns = columns_;
  const int32_t across = pages_across_;
  const Vertex* const first = layer_.data() + expanded_;
  const Vertex* head = first;
  Vertex* near = layer_.end();
  Vertex* far = next_layer_.end();
  for (; head != near && head - first < kCellsInStretch; ++head) {
    const int32_t x = *head & columns;
    const int32_t y = *head >> shift;
    const int32_t next = pages[(y >> 3) * across + (x >> 3)].page->distances[(y & 7) << 3 | (x & 7)] + 1;
    if (next + std::abs(x - start_x) + std::abs(y - start_y) <= bound) continue;  // It was improved, and expanded then.
    if (next > kMaxTime) [[unlikely]] {
      meter_.cut_short = true;
      continue;
    }
    const auto relax = [&] [[gnu::always_inline]] (int32_t to_x, int32_t to_y, bool is_nearer) {
      Page*& page = pages[(to_y >> 3) * across + (to_x >> 3)].page;
      const int32_t place = (to_y & 7) << 3 | (to_x & 7);
      if (page->distances[place] <= next) return;
      if (page == blank) [[unlikely]] {
        Page* const fresh = new_page();
        if (fresh == nullptr) return;
        page = fresh;
      }
      page->distances[place] = static_cast<uint16_t>(next);
      *(is_nearer ? near++ : far++) = to_y << shift | to_x;
    };
    const Sides entries = sides[*head] >> 4;
    if ((entries & 1) != 0) relax(x, y - 1, y > start_y);
    if ((entries & 2) != 0) relax(x + 1, y, x < start_x);
    if ((entries & 4) != 0) relax(x, y + 1, y < start_y);
    if ((entries & 8) != 0) relax(x - 1, y, x > start_x);
  }
  meter_.work += (head - first) / 8 + 1;
  next_layer_.truncate(far - next_layer_.data());
  layer_.truncate(head == near ? 0 : near - layer_.data());
  expanded_ = head - layer_.data();
}

bool Distances::work_towards(int32_t index, Vertex vertex) {
  Field& field = fields_[index];
  if (layer_.empty()) {
    if (field.rim.empty() || peek(index, vertex) != kFar || !meter_.got(layer_.resize(field.rim.size()))) return true;
    std::ranges::copy(field.rim, layer_.begin());
    field.rim.clear();
    field.bound += 2;
    expanded_ = 0;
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

uint32_t Distances::find_slopes(int32_t field, Vertex vertex) {
  const int32_t own = at(field, vertex);
  const Sides exits = graph_.exits(vertex);
  uint32_t slopes = 0;
  for (int side = 0; side < 4; ++side) {
    const int32_t there = at(field, graph_.towards(vertex, side, exits));
    slopes |= (uint32_t{there < own} | uint32_t{there == own + 1} << 4) << side;
  }
  if (own != kFar) page_of(field, vertex).slopes[place_of(vertex)] = static_cast<uint8_t>(slopes);
  return slopes;
}

int32_t Distances::resume(int32_t field, Vertex vertex) {
  if (!graph_.is_floor(vertex)) return kFar;
  while (!work_towards(field, vertex)) {
  }
  return peek(field, vertex);
}

}  // namespace gridlight::agents
