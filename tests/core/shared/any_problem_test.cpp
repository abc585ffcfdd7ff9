// Rules that no kind has, whose states hold no cell: two jugs, of 3 and 5 litres, and 4 litres to measure.
#include <gtest/gtest.h>

#include "core/judge/judge.hpp"
#include "core/search/best_first.hpp"
#include "core/search/state_table.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight {
namespace {

class Jugs final : public judge::StateSpace {
 public:
  explicit Jugs(MemoryBudget& memory) : table_(memory) {}

  State start() const override { return holding(0, 0); }
  bool is_goal(State state) const override { return table_[state][1] == 4; }
  judge::Numbers spell(State state) const override { return {table_[state].begin(), table_[state].end()}; }

  std::expected<State, std::string> parse(std::span<const int32_t> numbers) const override {
    if (numbers[0] > 3 || numbers[1] > 5) return std::unexpected("overfills a jug");
    return holding(numbers[0], numbers[1]);
  }

 private:
  void list_moves(State state, std::vector<Move>& moves) const override {
    const int small = table_[state][0];
    const int large = table_[state][1];
    const int up = std::min(small, 5 - large);
    const int down = std::min(large, 3 - small);
    for (const State to : {holding(3, large), holding(small, 5), holding(0, large), holding(small, 0),
                           holding(small - up, large + up), holding(small + down, large - down)})
      moves.push_back({to, 1});
  }

  State holding(int small, int large) const { return table_.number_of(std::array{small, large}); }

  mutable StateTable<int32_t> table_;
};

using Nodes = HashedNodes<AnyProblem::State, AnyProblem::Cost>;

judge::Judgement judged(Jugs& jugs, MemoryBudget& memory, const judge::Claim& claim) {
  Context context(memory);
  judge::Judgement judgement;
  Task<bool> task = judge::judge(context, jugs, judge::kBfs, claim, judgement);
  context.start(task);
  while (!context.advance(1000)) {
  }
  EXPECT_TRUE(task.result());
  return judgement;
}

TEST(AnyProblem, IsSolvedByTheSharedSearches) {
  MemoryBudget memory;
  const Jugs jugs(memory);
  const AnyProblem& problem = jugs;
  Nodes by_cost(memory);
  BestFirst best_first(problem, by_cost, memory, Silent{});
  ASSERT_EQ(best_first.advance(100), Progress::Found);
  EXPECT_EQ(by_cost[best_first.current()].cost, 6U);

  Nodes by_depth(memory);
  Uninformed breadth_first(problem, by_depth, memory, Tracer{nullptr}, Frontier::Queue);
  ASSERT_EQ(breadth_first.advance(100), Progress::Found);
  EXPECT_EQ(states_leading_to(by_depth, breadth_first.current()).size(), 7U);
}

TEST(AnyProblem, IsJudgedWithNoCellToMark) {
  MemoryBudget memory;
  Jugs jugs(memory);
  Nodes nodes(memory);
  Uninformed search(jugs, nodes, memory, Silent{}, Frontier::Queue);
  judge::Claim claim;
  for (Progress progress = Progress::Running; progress == Progress::Running;) {
    progress = search.advance(1);
    for (const int32_t number : jugs.spell(nodes.state(search.current()))) claim.log.push_back(number);
  }
  const judge::Judgement right = judged(jugs, memory, claim);
  EXPECT_FALSE(right.fault);
  EXPECT_EQ(right.cost, 6);

  for (size_t i = 0; i < claim.log.size(); i += 2) std::swap(claim.log[i], claim.log[i + 1]);
  const judge::Fault fault = judged(jugs, memory, claim).fault.value_or(judge::Fault{});
  EXPECT_EQ(fault.step, 2);
  EXPECT_TRUE(fault.reason.contains("(0, 3), which no legal move has reached")) << fault.reason;
  EXPECT_FALSE(fault.actual || fault.expected);
}

TEST(StateTable, NumbersStatesOfAnyLengthUntilMemoryIsRefused) {
  MemoryBudget memory(MemoryBudget::kMegabyte);
  StateTable<int32_t> table(memory);
  const auto state = [](NodeId number) { return std::vector(number % 3 + 1, static_cast<int32_t>(number / 3)); };
  NodeId count = 0;
  while (table.number_of(state(count)) == count) ++count;
  EXPECT_TRUE(table.ran_out_of_memory());
  EXPECT_GT(count, 30'000U);
  for (NodeId number = 0; number < count; ++number) ASSERT_TRUE(std::ranges::equal(table[number], state(number)));
}

}  // namespace
}  // namespace gridlight
