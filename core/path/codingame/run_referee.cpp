// Finds the first fault in someone's output for CodinGame's runtime puzzle.
#include "core/path/codingame/referees.hpp"
#include "core/search/paged_nodes.hpp"

namespace gridlight::path {
namespace {

// The puzzle sets no precision, so a cost is compared as a number.
bool is_cost_of(std::string_view written, Cost cost) {
  const double gap = parse_decimal(written).value_or(-1) - static_cast<double>(cost) / kStraight;
  return gap > -0.01 && gap < 0.01;
}

// Follows a search in whatever order it breaks its ties, and with whichever of equally good parents it names.
class Referee {
 public:
  Referee(const PreparedMap& prepared, Point goal, MemoryBudget& memory)
      : table_(prepared.find_table<JumpTable>()->from.data()),
        geometry_(prepared.geometry),
        goal_(goal),
        nodes_(memory),
        queue_(memory) {}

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
    if (node.closed) return fault(name_of(at) + " was already expanded; outdated entries are not printed.", best, at);
    if (priority_of(cell) != priority_of(best)) {
      return fault(concat({name_of(at), " has f = ", with_two_decimals(priority_of(cell)), ", but ",
                           name_of(geometry_.point(best)), " is on the open list with the lower ",
                           with_two_decimals(priority_of(best)), "."}),
                   best, at);
    }
    if (!adopt(cell, {numbers[2], numbers[3]})) {
      return fault(node.parent == cell ? "The start has no parent, which is written -1 -1."
                                       : concat({"The cheapest jump to ", name_of(at), " is from ",
                                                 name_of(geometry_.point(node.parent)), "."}),
                   cell, at);
    }
    if (const std::string cost = with_two_decimals(node.cost); !is_cost_of(split(line->text).back(), node.cost)) {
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
    for_each_jump(geometry_, table_, cell, nodes_[cell].parent, goal_, Turns::All, visit);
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

  const Jumps* table_;
  const Geometry& geometry_;
  Point goal_;
  PagedNodes<Cost> nodes_;
  Heap<Waiting<Cost>> queue_;
  bool ended_ = false;
};

}  // namespace

std::string with_two_decimals(Cost cost) {
  const Cost hundredths = (cost * 100 + kStraight / 2) >> kCostShift;
  return concat({hundredths / 100, '.', hundredths / 10 % 10, hundredths % 10});
}

std::string run_line(const Geometry& geometry, Cell cell, Cell parent, Cost cost) {
  const Point at = geometry.point(cell);
  const Point from = parent == cell ? Point{-1, -1} : geometry.point(parent);
  return concat({at.x, ' ', at.y, ' ', from.x, ' ', from.y, ' ', with_two_decimals(cost)});
}

Task<bool> check_run(Context& context, const PreparedMap& prepared, const Document& output, Point start, Point goal,
                     std::optional<Fault>& found) {
  Referee referee(prepared, goal, context.memory);
  if (!referee.begin(start)) co_return false;
  for (size_t i = 0; i <= output.lines().size(); ++i) {
    const Line* line = i < output.lines().size() ? &output.lines()[i] : nullptr;
    if (auto fault = referee.judge(line)) co_return report(found, output, line, *fault);
    if (referee.out_of_memory) co_return false;
    if (context.spend(20)) co_await context.pause();
  }
  co_return true;
}

}  // namespace gridlight::path
