#include "core/path/commands/fog.hpp"

#include "core/path/fog/walk.hpp"

namespace gridlight::path {
namespace {

Task<Reply> walk(Request& request, PreparedMap& map) {
  auto query = whole_query_of(request, map.map);
  if (!query) co_return failure(query);
  WalkResult result;
  const auto stats = [&] { return describe(result.stats).set("replans", result.replans); };
  request.watch(result, stats);
  if (auto done = co_await walk_in_fog(request.context, map, *query, result); !done) co_return failure(done);
  Value reply = describe(result).set("stats", stats());
  if (result.limit == Limit::Query && query->depth_limit == kNoDepthLimit) reply.set("limit", "sight");
  co_return reply;
}

}  // namespace

Task<Reply> solve_or_walk(Request& request, PreparedMap& map) {
  return (request.options.has(kSightOption.name) ? walk : solve)(request, map);
}

}  // namespace gridlight::path
