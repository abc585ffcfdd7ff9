// LaCAM (Okumura, 2023): depth-first search over configurations, which are the cells of all agents at once. PIBT makes
// one successor at a time. Each return to a configuration forces the moves of more of its agents, until every step from
// it has been tried, so the search is complete.
#include "core/agents/algorithms/lacam.hpp"

#include <numeric>

#include "core/agents/events.hpp"
#include "core/agents/search/pibt.hpp"
#include "core/search/state_table.hpp"

namespace gridlight::agents {
namespace {

// How often a known configuration sends the search back to the start, out of a tangle that it may never undo.
constexpr double kRestartChance = 0.001;

class Lacam {
 public:
  Lacam(Instance& instance, EventListener* listener)
      : instance_(instance),
        graph_(instance.graph),
        meter_(instance.meter),
        listener_(listener),
        size_(instance.size()),
        pibt_(graph_, instance.patrols, instance.distances, meter_, instance.query.seed),
        random_(~instance.query.seed),
        configurations_(meter_.memory),
        nodes_(meter_.memory),
        orders_(meter_.memory),
        stack_(meter_.memory),
        walkers_(size_),
        next_(instance.starts),
        ranking_(size_) {
    next_.push_back(0);
    std::vector<int64_t> keys(size_);
    for (int32_t agent = 0; agent < size_; ++agent)
      keys[agent] = int64_t{kFar - instance.shortest[agent]} << 16 | agent;
    std::ranges::sort(keys);
    for (int32_t place = 0; place < size_; ++place) ranking_[place] = static_cast<uint16_t>(keys[place]);
  }

  Progress begin() { return pibt_.prepare() ? reach(-1) : Progress::OutOfMemory; }

  // Tries one step.
  Progress advance() {
    if (stack_.empty()) return Progress::Exhausted;
    const int32_t index = stack_.back();
    if (nodes_[index].forced > size_) {
      stack_.pop();
      ++meter_.work;
      record(kBacktrack, index, nodes_[index].parent);
      return Progress::Running;
    }
    forced_ = nodes_[index].forced;
    const bool has_step = try_step(index);
    if (meter_.out_of_memory) return Progress::OutOfMemory;
    if (has_step) return reach(index);
    if (!instance_.patrols.empty() && !retreat(index)) return Progress::OutOfMemory;
    record(kStuck, index, nodes_[index].parent);
    return Progress::Running;
  }

  // Once the goals are reached. False if memory runs out.
  bool write_plan(Plan& plan) {
    for (Path& path : plan) path.clear();
    for (int32_t index = stack_.back(); index >= 0; index = nodes_[index].parent) {
      const auto cells = configurations_[index];
      const int32_t time = nodes_[index].time;
      for (int32_t agent = 0; agent < size_; ++agent) {
        const Vertex goal = instance_.goals[agent];
        if (plan[agent].empty()) {
          if (cells[agent] == goal && time > 0) continue;
          if (!meter_.got(plan[agent].assign(time + (cells[agent] == goal ? 1 : 2), goal))) return false;
        }
        plan[agent][time] = cells[agent];
      }
    }
    return true;
  }

 private:
  struct Node {
    int32_t parent;
    int32_t time;
    int32_t travelling;  // Agents that are not on their goals.
    // The next try forces so many agents, in order of priority. Their moves are the digits of `choice`.
    int32_t forced = 0;
    uint64_t choice = 0;
  };

  std::span<const uint16_t> order_of(int32_t index) const {
    return {&orders_[size_t{1} * index * size_], ranking_.size()};
  }
  int32_t move_count(int32_t agent) const { return std::popcount(graph_.exits(walkers_[agent].at)) + 1; }

  // Each node numbers an agent's moves from a different one, so that no direction is always tried first.
  Vertex move_of(int32_t index, int32_t agent, uint64_t digit) const {
    const Vertex at = walkers_[agent].at;
    Sides sides = graph_.exits(at);
    const uint64_t turn = Random(static_cast<uint64_t>(index) << 16 | agent).next() >> 32;
    for (uint64_t skipped = (digit + turn) % move_count(agent); skipped > 0; --skipped) sides &= sides - 1;
    return sides == 0 ? at : graph_.beside(at, sides);
  }

  bool try_step(int32_t index) {
    Node& node = nodes_[index];
    const auto cells = configurations_[index];
    const auto order = order_of(index);
    for (int32_t agent = 0; agent < size_; ++agent) {
      walkers_[agent] = {.field = agent, .at = cells[agent], .is_resting = cells[agent] == instance_.goals[agent]};
    }
    pibt_.begin(walkers_, node.time);
    uint64_t choices = 1;
    for (const int32_t agent : order.first(node.forced)) choices *= move_count(agent);
    bool is_legal = true;
    uint64_t weight = choices;
    for (int32_t place = 0; place < node.forced && is_legal; ++place) {
      weight /= move_count(order[place]);
      is_legal = pibt_.force(order[place], move_of(index, order[place], node.choice / weight));
    }
    is_legal = is_legal && pibt_.choose(order);
    pibt_.end();
    // After a forced move that is not legal, every choice that begins the same way is skipped.
    node.choice = (node.choice / weight + 1) * weight;
    if (node.choice == choices) node = {node.parent, node.time, node.travelling, node.forced + 1};
    for (int32_t agent = 0; agent < size_; ++agent) next_[agent] = walkers_[agent].next;
    next_[size_] = instance_.patrols.phase(node.time + 1);
    if (node.time < kMaxTime) return is_legal;
    meter_.cut_short = true;
    node.forced = size_ + 1;
    return false;
  }

  // An agent that a guard has cornered is not saved by forcing the moves of others, so the search goes on from a little
  // earlier. The node stays on the stack, and its other steps are tried if that fails. False if memory runs out.
  bool retreat(int32_t index) {
    int32_t earlier = index;
    while (nodes_[earlier].parent >= 0 && random_.chance(0.7)) earlier = nodes_[earlier].parent;
    return earlier == index || nodes_[earlier].forced > size_ || meter_.got(stack_.push(earlier));
  }

  // Goes on from the configuration in `next_`.
  Progress reach(int32_t parent) {
    const NodeId index = configurations_.number_of(next_);
    if (!meter_.got(index != kNoNode && stack_.make_room(1))) return Progress::OutOfMemory;
    if (index < nodes_.size()) {
      const int32_t resumed = random_.chance(kRestartChance) ? 0 : static_cast<int32_t>(index);
      if (resumed != stack_.back() && nodes_[resumed].forced <= size_) stack_.push_in_room(resumed);
      record(kRevisit, static_cast<int32_t>(index), parent);
      return Progress::Running;
    }
    if (!meter_.got(orders_.make_room(size_) && nodes_.make_room(1))) return Progress::OutOfMemory;
    // The longer an agent has been away from its goal, the higher its priority.
    int32_t travelling = 0;
    for (const uint16_t agent : parent < 0 ? std::span<const uint16_t>(ranking_) : order_of(parent)) {
      if (next_[agent] == instance_.goals[agent]) continue;
      orders_.push_in_room(agent);
      ++travelling;
    }
    for (const uint16_t agent : ranking_) {
      if (next_[agent] == instance_.goals[agent]) orders_.push_in_room(agent);
    }
    nodes_.push_in_room({parent, parent < 0 ? 0 : nodes_[parent].time + 1, travelling});
    stack_.push_in_room(static_cast<int32_t>(index));
    record(parent < 0 ? kStart : kReach, stack_.back(), parent);
    return travelling == 0 ? Progress::Found : Progress::Running;
  }

  void record(int32_t type, int32_t index, int32_t parent) {
    if (!is_heard(listener_)) return;
    payload_.clear();
    const bool is_new = type == kStart || type == kReach;
    for (int32_t agent = 0; agent < size_ && is_new && !listener_->summarising(); ++agent) {
      const Pibt::Cause cause = walkers_[agent].cause;
      payload_.push_back(graph_.cell(next_[agent]) | int32_t{cause == Pibt::Cause::Pushed} << kPushedBit |
                         int32_t{cause == Pibt::Cause::Forced} << kForcedBit);
    }
    listener_->record({.type = type,
                       .node = index,
                       .parent = parent,
                       .cost = static_cast<float>(nodes_[index].time),
                       .estimate = static_cast<float>(nodes_[index].travelling),
                       .waiting = static_cast<int32_t>(stack_.size()),
                       .detail = forced_},
                      payload_);
  }

  Instance& instance_;
  const Graph& graph_;
  Meter& meter_;
  EventListener* listener_;
  int32_t size_;
  Pibt pibt_;
  Random random_;
  StateTable<Vertex> configurations_;  // Each ends with the phase of the guards.
  Buffer<Node> nodes_;
  Buffer<uint16_t> orders_;  // For each node, its agents by priority.
  Buffer<int32_t> stack_;
  std::vector<Pibt::Walker> walkers_;
  std::vector<Vertex> next_;
  std::vector<uint16_t> ranking_;  // The agents with the furthest to go come first.
  std::vector<int32_t> payload_;
  int32_t forced_ = 0;  // In the last try.
};

Task<bool> plan_at_once(Context& context, Instance& instance, int64_t allowance) {
  Plan plan = instance.empty_plan();
  const Progress progress =
      co_await find_first_plan(context, instance, allowance, context.listener, plan, instance.result.stats.expanded);
  if (progress == Progress::Found) instance.publish(plan);
  if (progress == Progress::Exhausted) instance.end_exhausted();
  co_return progress == Progress::Exhausted || instance.result.solved();
}

}  // namespace

Task<Progress> find_first_plan(Context& context, Instance& instance, int64_t allowance, EventListener* listener,
                               Plan& plan, int64_t& tried) {
  Lacam lacam(instance, listener);
  Progress progress = lacam.begin();
  for (const int64_t stop = instance.meter.work + allowance; progress == Progress::Running; ++tried) {
    if (instance.meter.work > stop) co_return progress;
    if (instance.meter.must_pause(context)) co_await context.pause();
    progress = lacam.advance();
  }
  co_return progress == Progress::Found && !lacam.write_plan(plan) ? Progress::OutOfMemory : progress;
}

const Algorithm kLacam{
    {.name = "lacam",
     .help = "Moves all agents a step at a time with PIBT, and backtracks. It suits a thousand agents",
     .label = "LaCAM (PIBT)",
     .order = Order::Stack,
     .optimal = Optimal::Never,
     .options = "seed",
     .steps = "configurations",
     .solution = "paths"},
    plan_at_once};

}  // namespace gridlight::agents
