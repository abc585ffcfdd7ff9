// Finds the first fault in someone's output for either CodinGame puzzle.
#include "core/engine/outcome.hpp"
#include "core/path/codingame.hpp"
#include "core/path/solvers/finder.hpp"
#include "core/search/paged_nodes.hpp"

namespace gridlight::path {
namespace {

constexpr const char* kDirectionNames[]{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

struct Fault {
  std::string reason;
  std::string expected;
  std::optional<Point> cell;        // That the line speaks of.
  std::optional<Point> right_cell;  // Where the right answer leads.
};

// `line` is null where the output has ended.
Value verdict(const Document& output, const Line* line, Fault fault) {
  const int after_last = output.lines().empty() ? 1 : output.lines().back().number + 1;
  return Value::record().set("fault", Value::record()
                                          .set("line", line != nullptr ? line->number : after_last)
                                          .set("found", line != nullptr ? line->text.substr(0, 200) : "")
                                          .set("expected", fault.expected)
                                          .set("reason", fault.reason)
                                          .set("cell", fault.cell)
                                          .set("rightCell", fault.right_cell));
}

Value no_fault() { return Value::record().set("fault", {}); }

std::string name_of(Point cell) { return concat({"(", cell.x, ", ", cell.y, ")"}); }

// The first `count` words, if the line has `total` and those are whole numbers.
std::vector<int32_t> numbers_in(const Line& line, size_t count, size_t total) {
  const auto words = split(line.text);
  std::vector<int32_t> numbers;
  for (size_t i = 0; i < count && words.size() == total; ++i) {
    const auto number = parse_integer(words[i]);
    if (!number) return {};
    numbers.push_back(static_cast<int32_t>(std::clamp<int64_t>(*number, INT32_MIN, INT32_MAX)));
  }
  return numbers;
}

std::string table_line(const Atlas& atlas, Point cell) {
  std::string text;
  append_table_line(text, {cell, atlas.table.from[atlas.geometry.cell(cell)]});
  text.pop_back();
  return text;
}

Fault wrong_entry(const Atlas& atlas, Point cell, Direction direction, int32_t given) {
  const int right = atlas.table.from[atlas.geometry.cell(cell)][direction];
  const Point end = cell + step_of(direction) * std::abs(right);
  const char* why = is_diagonal(direction) ? ": a straight part from there reaches a jump point."
                                           : ": a cell beside it is open where the one before was a wall.";
  return {concat({kDirectionNames[direction], " of ", name_of(cell), " is ", right, ", not ", given, ". ",
                  right > 0   ? concat({"The first jump point that way is ", name_of(end), why})
                  : right < 0 ? concat({"That way has no jump point, and its free steps end at ", name_of(end), "."})
                  : is_diagonal(direction) ? "A diagonal step needs its own cell and both cells beside it open."
                                           : "A wall or the edge is right there."}),
          table_line(atlas, cell), cell, end};
}

// Follows a search in whatever order it breaks its ties, and with whichever of equally good parents it names.
class Referee {
 public:
  Referee(const Atlas& atlas, Point goal, MemoryBudget& memory)
      : atlas_(atlas), geometry_(atlas.geometry), goal_(goal), nodes_(memory), queue_(memory) {}

  bool begin(Point start) {
    out_of_memory = !nodes_.start_search(geometry_.extent.area());
    if (!out_of_memory) offer(geometry_.cell(start), geometry_.cell(start), 0);
    return !out_of_memory;
  }

  // What is wrong with this as the next line; `line` is null at the end of the output.
  std::optional<Fault> judge(const Line* line) {
    while (!queue_.empty() && nodes_[queue_.top().id].closed) queue_.pop();
    if (ended_) return line == nullptr ? std::nullopt : std::optional(Fault{"The search was over before this line."});
    if (queue_.empty()) {
      ended_ = line != nullptr && line->text == "NO PATH";
      return ended_ ? std::nullopt : std::optional(Fault{"The open list is empty.", "NO PATH"});
    }
    const Cell best = queue_.top().id;
    const auto fault = [&](std::string reason, Cell right, std::optional<Point> cell = {}) {
      return Fault{std::move(reason), run_line(geometry_, right, nodes_[right].parent, nodes_[right].cost), cell,
                   geometry_.point(right)};
    };
    if (line == nullptr) return fault("The output ends before the search does.", best);
    if (line->text == "NO PATH") return fault("The open list is not empty yet.", best);
    const auto numbers = numbers_in(*line, 4, 5);
    if (numbers.empty()) return fault("A line is: column row parentColumn parentRow cost.", best);

    const Point at{numbers[0], numbers[1]};
    const Cell cell = geometry_.extent.contains(at) ? geometry_.cell(at) : kNoNode;
    if (cell == kNoNode || !nodes_.contains(cell))
      return fault("No jump has put " + name_of(at) + " on the open list.", best, at);
    Node<Cost>& node = nodes_[cell];
    if (node.closed) return fault(name_of(at) + " was taken already; outdated entries are not printed.", best, at);
    if (priority_of(cell) != priority_of(best)) {
      return fault(concat({name_of(at), " has f = ", with_two_decimals(priority_of(cell)), ", but ",
                           name_of(geometry_.point(best)), " is waiting with the lower ",
                           with_two_decimals(priority_of(best)), "."}),
                   best, at);
    }
    if (!adopt(cell, {numbers[2], numbers[3]})) {
      return fault(node.parent == cell ? "The start has no parent, which is written -1 -1."
                                       : concat({"The cheapest jump to ", name_of(at), " is from ",
                                                 name_of(geometry_.point(node.parent)), "."}),
                   cell, at);
    }
    if (const std::string cost = with_two_decimals(node.cost); split(line->text).back() != cost) {
      return fault(concat({"The cost from the start to ", name_of(at), ", with two decimals, is ", cost, "."}), cell,
                   at);
    }
    node.closed = true;
    ended_ = at == goal_;
    const Cost cost = node.cost;
    jumps_from(cell, [&](Cell next, Cost step) { offer(next, cell, cost + step); });
    return std::nullopt;
  }

  bool out_of_memory = false;

 private:
  Cost priority_of(Cell cell) { return nodes_[cell].cost + octile_cost(geometry_.point(cell) - goal_); }

  void jumps_from(Cell cell, auto visit) {
    for_each_jump(geometry_, atlas_.table.from.data(), cell, nodes_[cell].parent, goal_, Turns::All, visit);
  }

  void offer(Cell cell, Cell parent, Cost cost) {
    const Slot slot = nodes_.find_or_add(cell);
    out_of_memory |= slot.id == kNoNode;
    if (out_of_memory || (!slot.fresh && (nodes_[cell].closed || nodes_[cell].cost <= cost))) return;
    nodes_[cell] = {cost, parent, false};
    out_of_memory = !queue_.push({priority_of(cell), 0, cell});
  }

  // Makes it the cell's parent, if it is as good a one as any.
  bool adopt(Cell cell, Point claimed) {
    if (nodes_[cell].parent == cell) return claimed == Point{-1, -1};
    if (!geometry_.extent.contains(claimed)) return false;
    const Cell parent = geometry_.cell(claimed);
    if (!nodes_.contains(parent) || !nodes_[parent].closed) return false;
    jumps_from(parent, [&](Cell next, Cost step) {
      if (next == cell && nodes_[parent].cost + step == nodes_[cell].cost) nodes_[cell].parent = parent;
    });
    return nodes_[cell].parent == parent;
  }

  const Atlas& atlas_;
  const Geometry& geometry_;
  Point goal_;
  PagedNodes<Cost> nodes_;
  Heap<Waiting<Cost>> queue_;
  bool ended_ = false;
};

}  // namespace

// The lines may come in any order.
Task<Reply> check_table(Run& run, const Atlas& atlas, const Document& output) {
  const Map& map = atlas.map;
  Buffer<uint8_t> listed(run.memory);
  if (!listed.assign_zeros(map.extent.area())) co_return out_of_memory();
  for (const Line& line : output.lines()) {
    const auto numbers = numbers_in(line, 10, 10);
    if (numbers.empty())
      co_return verdict(output, &line, {"A line is ten whole numbers: column row N NE E SE S SW W NW."});
    const Point at{numbers[0], numbers[1]};
    const bool is_open = map.is_open(at);
    if (!is_open || std::exchange(listed[map.extent.index(at)], 1) != 0) {
      co_return verdict(output, &line,
                        {name_of(at) + (is_open ? " has had its line." : " is not an open cell."), {}, at});
    }
    for (const Direction direction : kAllDirections) {
      if (numbers[2 + direction] == atlas.table.from[map.extent.index(at)][direction]) continue;
      co_return verdict(output, &line, wrong_entry(atlas, at, direction, numbers[2 + direction]));
    }
    if (run.spend(10)) co_await run.pause();
  }
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    if (map.walls[cell] != 0 || listed[cell] != 0) continue;
    const Point at = map.extent.point(cell);
    co_return verdict(output, nullptr, {"The open cell " + name_of(at) + " has no line.", table_line(atlas, at), at});
  }
  co_return no_fault();
}

Task<Reply> check_run(Run& run, const Atlas& atlas, const Document& output, Point start, Point goal) {
  Referee referee(atlas, goal, run.memory);
  if (!referee.begin(start)) co_return out_of_memory();
  for (size_t i = 0; i <= output.lines().size(); ++i) {
    const Line* line = i < output.lines().size() ? &output.lines()[i] : nullptr;
    if (auto fault = referee.judge(line)) co_return verdict(output, line, std::move(*fault));
    if (referee.out_of_memory) co_return out_of_memory();
    if (run.spend(20)) co_await run.pause();
  }
  co_return no_fault();
}

}  // namespace gridlight::path
