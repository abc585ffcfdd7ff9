#include "core/path/scenario.hpp"

#include <utility>

namespace gridlight::path {
namespace {

bool is_version_line(const Line& line) {
  return equal_ignoring_case(line.text.substr(0, 7), "version") && parse_decimal(trim(line.text.substr(7)));
}

// Fields are counted from the right, since the map's name may hold spaces. `first_skipped` is kept as the
// error to give if most queries are skipped.
Expected<void> read_query(const Line& line, const Map& map, Scenarios& scenarios, Expected<void>& first_skipped) {
  constexpr size_t kNumbers = 7;
  const auto words = split(line.text);
  if (words.size() < kNumbers + 2) {
    return bad_input(line.place(line.text.size()), concat({words.size(), " fields"}),
                     "9: bucket, map, width, height, start x and y, goal x and y, length");
  }
  const auto fields = std::span(words).last(kNumbers);
  const auto wrong = [&](size_t field, std::string found, std::string expected) {
    return bad_input(line.place_of(fields[field]), std::move(found), std::move(expected));
  };
  std::vector<int32_t> ends;
  bool is_on_wall = false;
  for (size_t i = 0; i < kNumbers - 1; i += 2) {
    const auto x = parse_integer(fields[i]);
    const auto y = parse_integer(fields[i + 1]);
    if (!x || !y) return wrong(x ? i + 1 : i, in_quotes(fields[x ? i + 1 : i]), "a whole number");
    const auto [width, height] = map.extent;
    if (i == 0) {
      if (*x == width && *y == height) continue;
      return wrong(0, concat({"a scenario for another map, of ", *x, " by ", *y}), concat({width, " by ", height}));
    }
    const Point cell{static_cast<int32_t>(*x), static_cast<int32_t>(*y)};
    if (cell.x != *x || cell.y != *y || !map.is_open(cell)) {
      auto fault = wrong(i, concat({"a scenario for another map, with an endpoint at ", *x, ",", *y}), "an open cell");
      if (cell.x != *x || cell.y != *y || !map.extent.contains(cell)) return fault;
      if (first_skipped) first_skipped = std::move(fault);
      is_on_wall = true;
    }
    ends.push_back(cell.x);
    ends.push_back(cell.y);
  }
  const auto length = parse_decimal(fields.back());
  if (!length || *length < 0) return wrong(kNumbers - 1, in_quotes(fields.back()), "a length");
  if (is_on_wall) {
    ++scenarios.skipped;
    return {};
  }
  scenarios.queries.insert(scenarios.queries.end(), ends.begin(), ends.end());
  scenarios.lengths.push_back(*length);
  scenarios.lines.push_back(line.number);
  return {};
}

}  // namespace

bool is_scenario(const Document& document) { return !document.lines().empty() && is_version_line(document.lines()[0]); }

Task<Expected<void>> read_scenarios(Context& context, const Map& map, std::string_view text, Scenarios& scenarios) {
  const Document document{std::string(text)};
  if (document.fault()) co_return Refusal(*document.fault());
  const Body body = document.body({"versionVERSION0123456789."});
  if (body.lines.empty()) co_return bad_input({1, 1}, "nothing", "a scenario file");
  if (const Line& first = body.lines[0]; !is_version_line(first) || parse_decimal(trim(first.text.substr(7))) != 1) {
    co_return bad_input(first.place(), in_quotes(first.text), "\"version 1\"");
  }
  Expected<void> first_skipped;
  for (const Line& line : std::span(body.lines).subspan(1)) {
    if (auto read = read_query(line, map, scenarios, first_skipped); !read) co_return failure(read);
    if (context.spend(20)) co_await context.pause();
  }
  if (std::cmp_greater(scenarios.skipped, scenarios.lines.size())) co_return first_skipped;
  co_return Expected<void>();
}

}  // namespace gridlight::path
