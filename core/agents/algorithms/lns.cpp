// Large neighbourhood search (Li and others, 2021): starting from LaCAM's plan, it replans a delayed agent and some of
// those in its way by SIPP, and keeps the new paths if they cost less. The result holds the best plan at every pause.
#include <ranges>

#include "core/agents/algorithms/lacam.hpp"
#include "core/agents/events.hpp"
#include "core/grid/random.hpp"

namespace gridlight::agents {
namespace {

constexpr int32_t kLargestGroup = 8;

class Lns {
 public:
  Lns(Instance& instance, Plan& plan)
      : instance_(instance),
        plan_(plan),
        reservations_(instance.meter),
        sipp_(instance.graph, instance.patrols, instance.distances, reservations_, instance.meter),
        random_(instance.query.seed) {
    for (int32_t i = 0; i < kLargestGroup; ++i) fresh_.emplace_back(instance.meter.memory);
  }

  Task<bool> improve(Context& context, int64_t allowance) {
    Meter& meter = instance_.meter;
    Stats& stats = instance_.result.stats;
    if (!reservations_.prepare(instance_.graph)) co_return false;
    for (int32_t agent = 0; agent < instance_.size(); ++agent) {
      reservations_.add(agent, plan_[agent]);
      group_.push_back(agent);
      if (meter.must_pause(context)) co_await context.pause();
    }
    record(context, kStart);
    const int64_t stop = meter.work + allowance;
    while (*stats.iterations < instance_.query.iterations && !instance_.result.optimal && meter.work < stop) {
      choose_group();
      const bool is_better = co_await replan(context);
      if (is_better) instance_.publish(plan_, group_);
      if (meter.out_of_memory) co_return false;
      ++*stats.iterations;
      stats.expanded += std::exchange(sipp_.expanded, 0);
      record(context, is_better ? int32_t{kImprove} : kRejected);
    }
    co_return true;
  }

 private:
  int32_t delay_of(int32_t agent) const {
    return static_cast<int32_t>(plan_[agent].size()) - 1 - instance_.shortest[agent];
  }

  // Each round takes every delayed agent once, the most delayed first.
  int32_t next_delayed() {
    for (;;) {
      for (; !round_.empty(); round_.pop_back()) {
        const auto agent = static_cast<int32_t>(round_.back() & 0xFFFF);
        if (delay_of(agent) == 0 || 2 * delay_of(agent) < round_.back() >> 16) continue;
        round_.pop_back();
        return agent;
      }
      ++rounds_;
      for (int32_t agent = 0; agent < instance_.size(); ++agent)
        round_.push_back(int64_t{delay_of(agent)} << 16 | agent);
      std::ranges::sort(round_);
      instance_.meter.work += instance_.size();
    }
  }

  void enlist(int32_t agent, size_t most) {
    if (agent != kNobody && group_.size() < most && std::ranges::count(group_, agent) == 0) group_.push_back(agent);
  }

  // Follows a random shortest path from some point of the agent's own, and enlists whoever is in the way.
  void enlist_obstacles(int32_t agent, size_t most) {
    const Graph& graph = instance_.graph;
    int32_t time = random_.below(static_cast<int32_t>(plan_[agent].size()));
    Vertex at = plan_[agent][time];
    for (int32_t left = instance_.distances.at(agent, at); left > 0 && group_.size() < most; --left, ++time) {
      Vertex next = at;
      int32_t options = 0;
      for (Sides sides = graph.exits(at); sides != 0; sides &= sides - 1) {
        const Vertex to = graph.beside(at, sides);
        if (instance_.distances.at(agent, to) < left && random_.below(++options) == 0) next = to;
      }
      enlist(reservations_.holder(next, time + 1), most);
      if (const int32_t other = reservations_.holder(next, time); other == reservations_.holder(at, time + 1)) {
        enlist(other, most);
      }
      at = next;
      ++instance_.meter.work;
    }
  }

  // An agent cannot finish until the last of the others has crossed its goal, so those are the first to be enlisted.
  // The first round, which gains the most, takes no others.
  void choose_group() {
    const int32_t agent = next_delayed();
    const size_t most = random_.between(2, rounds_ == 1 ? 4 : kLargestGroup);
    group_.assign(1, agent);
    if (rounds_ == 1 || random_.chance(0.5)) {
      for (const Reservation& visit : std::views::reverse(reservations_.of(instance_.goals[agent]))) {
        if (visit.end >= instance_.shortest[agent]) enlist(visit.agent, most);
      }
    }
    if (rounds_ == 1) return;
    for (int walk = 0; walk < 4; ++walk) {
      enlist_obstacles(walk == 0 ? agent : group_[random_.below(static_cast<int32_t>(group_.size()))], most);
    }
    if (random_.chance(0.25)) enlist(random_.below(instance_.size()), most);
    const int32_t fixed = random_.chance(0.5) ? 1 : 0;
    for (auto i = static_cast<int32_t>(group_.size()) - 1; i > fixed; --i) {
      std::swap(group_[i], group_[random_.between(fixed, i)]);
    }
  }

  // True if the group has new paths. Each search gives up once the group could no longer be cheaper than it was.
  Task<bool> replan(Context& context) {
    int32_t slack = -1;
    for (const int32_t agent : group_) {
      slack += delay_of(agent);
      reservations_.remove(plan_[agent]);
    }
    size_t planned = 0;
    for (; planned < group_.size(); ++planned) {
      const int32_t agent = group_[planned];
      Errand errand = instance_.errand_of(agent);
      errand.latest = instance_.shortest[agent] + slack;
      if (co_await sipp_.find(context, errand) != Progress::Found || !sipp_.write_path(fresh_[planned])) break;
      slack -= sipp_.arrival() - instance_.shortest[agent];
      reservations_.add(agent, fresh_[planned]);
    }
    if (planned == group_.size()) {
      for (size_t i = 0; i < planned; ++i) plan_[group_[i]].swap(fresh_[i]);
      co_return true;
    }
    for (size_t i = 0; i < planned; ++i) reservations_.remove(fresh_[i]);
    for (const int32_t agent : group_) reservations_.add(agent, plan_[agent]);
    co_return false;
  }

  void record(Context& context, int32_t type) {
    if (!is_heard(context.listener)) return;
    std::vector<int32_t> payload;
    for (const int32_t agent : group_) {
      instance_.append_path(payload, agent, type == kRejected ? std::span<const Vertex>() : plan_[agent]);
    }
    const Result& result = instance_.result;
    const auto cost = static_cast<int32_t>(result.answer);
    context.listener->record({.type = type,
                              .cost = static_cast<float>(cost),
                              .waiting = static_cast<int32_t>(cost - *result.stats.lower_bound),
                              .detail = cost},
                             payload);
  }

  Instance& instance_;
  Plan& plan_;
  Reservations reservations_;
  Sipp sipp_;
  Random random_;
  std::vector<int64_t> round_;  // Delays, each with its agent in the low bits.
  int64_t rounds_ = 0;
  std::vector<int32_t> group_;
  Plan fresh_;
};

// The allowance is for improving: the first plan takes what it needs.
Task<bool> plan_and_improve(Context& context, Instance& instance, int64_t allowance) {
  Result& result = instance.result;
  Plan plan = instance.empty_plan();
  const Progress first = co_await find_first_plan(context, instance, kUnlimited, nullptr, plan, result.stats.expanded);
  if (first == Progress::Exhausted) instance.end_exhausted();
  if (first == Progress::Found) instance.publish(plan);
  if (!result.solved()) co_return first == Progress::Exhausted;
  result.stats.first_cost = static_cast<int64_t>(result.answer);
  result.stats.iterations = 0;
  Lns lns(instance, plan);
  co_await lns.improve(context, allowance);
  co_return true;
}

}  // namespace

const Algorithm kLns{{.name = "lns",
                      .help = "Improves LaCAM's plan for as long as it is given, by replanning a few agents at a time",
                      .label = "LNS",
                      .optimal = Optimal::Never,
                      .options = "seed iterations",
                      .steps = "groups",
                      .solution = "paths"},
                     plan_and_improve};

}  // namespace gridlight::agents
