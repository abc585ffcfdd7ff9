#include "core/slide/commands/generate.hpp"

#include "core/engine/registry.hpp"
#include "core/engine/reply.hpp"
#include "core/slide/board_text.hpp"

namespace gridlight::slide {
namespace {

GenerateQuery query_of(const Options& options) {
  const auto count = [&](const OptionSpec& spec) { return static_cast<int>(options.integer(spec)); };
  return {.seed = static_cast<uint64_t>(options.integer(kSeed)),
          .moves = count(kMoves),
          .width = count(kWidth),
          .height = count(kHeight),
          .foxes = count(kFoxes),
          .monsters = count(kMonsters),
          .one_way = options.flag(kOneWay),
          .gives_up = !options.has(kTimeLimit.name)};
}

Value describe_stats(const GenerateStats& stats) {
  return Value::record().set("expanded", stats.expanded).set("boards", stats.boards).set("longest", stats.longest);
}

}  // namespace

Task<Reply> generate_command(Request& request) {
  const GenerateQuery query = query_of(request.options);
  GenerateResult result;
  request.watch(result, [&] { return describe_stats(result.stats); });
  auto ended = co_await generate(request.context, query, result);
  if (!ended) co_return failure(ended);
  if (!result.solved()) co_return describe(result, {}, describe_stats(result.stats));
  co_return Value::record().set("text", concat({"; optimal: ", query.moves, "\n", write_lattice(result.board)}));
}

}  // namespace gridlight::slide
