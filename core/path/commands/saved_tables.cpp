#include "core/path/commands/saved_tables.hpp"

#include "core/path/saved_tables.hpp"

namespace gridlight::path {

Task<Reply> give_saved_tables(Request& request, PreparedMap& map) {
  auto query = query_of(request.options, algorithm_of(request.algorithm), map.map);
  if (!query) co_return failure(query);
  SavedTables result;
  request.watch(result, [&] { return describe(result.stats); });
  if (auto done = co_await save_tables(request.context, map, *query, result); !done) co_return failure(done);
  Value reply = describe_search(result, Value::record());
  if (result.solved()) reply.set("tables", Value::bytes(std::move(result.bytes)));
  co_return reply;
}

Task<Reply> take_saved_tables(Request& request, PreparedMap& map) {
  const std::string bytes = std::exchange(request.puzzle.attachment("tables"), {});
  auto query = query_of(request.options, algorithm_of(request.algorithm), map.map);
  if (!query) co_return failure(query);
  PathResult result;
  request.watch(result, [&] { return describe(result.stats); });
  const std::span tables(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  if (auto done = co_await load_tables(request.context, map, tables, *query, result); !done) co_return failure(done);
  co_return describe_search(result, Value::record());
}

}  // namespace gridlight::path
