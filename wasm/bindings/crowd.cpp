// A crowd on a loaded map. Its calls cross as numbers: a negative one means a refusal, which refusal() then describes.
#include "core/agents/crowd.hpp"

#include <emscripten/bind.h>

#include "core/path/prepared_map.hpp"
#include "wasm/bindings/handle.hpp"

namespace gridlight::agents {
namespace {

// The map owns its crowds as a table, so they hear its edits and end with it.
class Crowds final : public path::Table {
 public:
  explicit Crowds(path::MapTables& owner) : Table(owner) { is_built = is_current = is_input = true; }

  bool cell_changed(const path::CellChange& change) override {
    if (!change.toggled && !change.exits_changed) return true;
    for (const auto& crowd : all) crowd->cell_changed(change.at);
    return true;
  }

  std::vector<std::unique_ptr<Crowd>> all;
};

// Once its map is gone, it may only be deleted.
class CrowdHandle {
 public:
  // The handle has run `openMap`.
  explicit CrowdHandle(Handle& handle) : map_(*handle.puzzle().kept<path::PreparedMap>()) {}

  int open(double seed, double megabytes) {
    auto opened =
        Crowd::open(map_.map, static_cast<uint64_t>(seed), static_cast<uint64_t>(megabytes * MemoryBudget::kMegabyte));
    if (!opened) return refused(opened.error());
    crowd_ = map_.table<Crowds>().all.emplace_back(std::move(*opened)).get();
    return 0;
  }
  void close() {
    std::erase_if(map_.table<Crowds>().all, [this](const auto& each) { return each.get() == crowd_; });
  }

  int add(int start_x, int start_y, int goal_x, int goal_y) {
    return number(crowd_->add({start_x, start_y}, {goal_x, goal_y}));
  }
  int set_goal(int id, int x, int y) { return done(crowd_->set_goal(id, {x, y})); }
  int remove(int id) { return done(crowd_->remove(id)); }
  int step() { return number(crowd_->step()); }
  // The row in the high half, and the column in the low.
  int position(int id) {
    auto cell = crowd_->position(id);
    return cell ? cell->y << 16 | cell->x : refused(cell.error());
  }

  uintptr_t refusal() const {
    return hand_over(
        Value::record().set("message", error_.message).set("found", error_.found).set("expected", error_.expected));
  }

 private:
  int refused(InputError& error) {
    error_ = std::move(error);
    return -1;
  }
  int number(Expected<int32_t> outcome) { return outcome ? *outcome : refused(outcome.error()); }
  int done(Expected<void> outcome) { return outcome ? 0 : refused(outcome.error()); }

  path::PreparedMap& map_;
  Crowd* crowd_ = nullptr;
  InputError error_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight_crowd) {
  emscripten::class_<CrowdHandle>("Crowd")
      .constructor<Handle&>()
      .function("open", &CrowdHandle::open)
      .function("close", &CrowdHandle::close)
      .function("add", &CrowdHandle::add)
      .function("setGoal", &CrowdHandle::set_goal)
      .function("remove", &CrowdHandle::remove)
      .function("step", &CrowdHandle::step)
      .function("position", &CrowdHandle::position)
      .function("refusal", &CrowdHandle::refusal);
}

}  // namespace gridlight::agents
