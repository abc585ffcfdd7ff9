#include "core/blizzard/route.hpp"

#include <algorithm>

#include "core/blizzard/checks.hpp"
#include "core/text/alphabet.hpp"

namespace gridlight::blizzard {
namespace {

constexpr size_t kLongestRoute = 8'000'000;
constexpr int kWait = 4;
constexpr size_t kNoMove = std::string_view::npos;

// Each list repeats the order of kMoves.
constexpr std::string_view kWords[]{"north", "east", "south", "west", "wait", "up", "right", "down", "left", "stay"};
constexpr std::string_view kCompassLetters = "nesw.^>v<.";
constexpr std::string_view kScreenLetters = "urdlw^>v<.";

constexpr Alphabet kSeparators(" \t\r\n,;:()[]{}\"'");
constexpr Alphabet kDigits("0123456789");

std::vector<std::string_view> split_route(std::string_view text) {
  std::vector<std::string_view> words;
  for (size_t begin = 0; (begin = kSeparators.first_foreign_in(text)) != std::string_view::npos;) {
    text.remove_prefix(begin);
    words.push_back(text.substr(0, kSeparators.first_in(text)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

// `part` points into `route`. The position goes in the message, because an error's line and column refer to the valley.
Refusal bad_route(std::string_view route, std::string_view part, const std::string& found, std::string expected) {
  const std::string_view before = route.substr(0, part.data() - route.data());
  const size_t line = std::ranges::count(before, '\n') + 1;
  const size_t column = before.size() - (before.rfind('\n') + 1) + 1;
  return bad_input({}, concat({found, " in line ", line, ", column ", column, " of the route"}), std::move(expected));
}

size_t move_named(std::string_view word) {
  for (size_t i = 0; i < std::size(kWords); ++i) {
    if (equal_ignoring_case(word, kWords[i])) return i % kMoves.size();
  }
  return kNoMove;
}

// The puzzle's own story reads "Minute 1, move down:".
bool is_filler(std::string_view word) {
  return equal_ignoring_case(word, "minute") || equal_ignoring_case(word, "move");
}

Expected<std::vector<Point>> read_moves(std::string_view text, const std::vector<std::string_view>& words,
                                        Point entrance) {
  const auto is_letters = [](std::string_view word) { return move_named(word) == kNoMove && !is_filler(word); };
  // W is west among N, E and S, and a wait among U, R, D and L.
  const bool on_screen = std::ranges::any_of(
      words, [&](std::string_view word) { return is_letters(word) && Alphabet("URDLurdl").has_any_of(word); });
  std::vector<Point> route{entrance};
  const auto add = [&](size_t move) { route.push_back(route.back() + kMoves[move % kMoves.size()]); };
  for (size_t w = 0; w < words.size(); ++w) {
    const std::string_view word = words[w];
    if (is_filler(word)) {
      w += w + 1 < words.size() && to_lower(word[1]) == 'i' && kDigits.has_all_of(words[w + 1]) ? 1 : 0;
    } else if (!is_letters(word)) {
      add(move_named(word));
    } else {
      for (size_t i = 0; i < word.size(); ++i) {
        const size_t move = (on_screen ? kScreenLetters : kCompassLetters).find(to_lower(word[i]));
        if (move == kNoMove) {
          return bad_route(text, word.substr(i), symbol_in_quotes(word, i),
                           concat({"a move: ", on_screen ? "U R D L, W to wait" : "N E S W, . to wait",
                                   ", one of ^ > v <, or a word such as up or wait"}));
        }
        add(move);
      }
    }
  }
  return route;
}

Expected<std::vector<Point>> read_cells(std::string_view text, const std::vector<std::string_view>& words,
                                        Point entrance) {
  std::vector<Point> route;
  for (size_t i = 0; i < words.size(); ++i) {
    const auto number = parse_integer(words[i]);
    if (!number || std::abs(*number) > kMaxSide) {
      return bad_route(text, words[i], in_quotes(words[i]), "a column or a row of the valley");
    }
    if (i % 2 == 0) route.emplace_back();
    (i % 2 == 0 ? route.back().x : route.back().y) = static_cast<int32_t>(*number);
  }
  if (words.size() % 2 != 0) return bad_route(text, words.back(), "a column with no row", "pairs such as 3,4");
  if (route[0] != entrance) {
    return bad_route(text, words[0], concat({"the cell ", route[0].x, ",", route[0].y}),
                     concat({"the entrance, ", entrance.x, ",", entrance.y, ": column, then row, walls counted"}));
  }
  return route;
}

std::string headings(unsigned blizzards) {
  std::string text;
  for (int i = 0; i < kWait; ++i) {
    if ((blizzards >> i & 1) != 0) text += concat({text.empty() ? "" : " and one heading ", kWords[i]});
  }
  return text;
}

RouteCheck follow_route(const Valley& valley, const std::vector<Point>& route, int legs) {
  Walker walker{valley.entrance};
  while (walker.leg < legs && walker.minute + 1 < route.size()) {
    const Point cell = route[walker.minute + 1];
    const auto fault = [&](Ending ending, const std::string& what) {
      return RouteCheck{
          ending, walker,
          concat({"In minute ", walker.minute + 1, " the walker ", what, " at ", cell.x, ",", cell.y, "."}), cell};
    };
    if (std::ranges::find(kMoves, cell - walker.cell) == kMoves.end())
      return fault(Ending::Jump, "jumps more than one cell, landing");
    if (!valley.is_walkable(cell))
      return fault(Ending::Wall, valley.extent.contains(cell) ? "hits a wall" : "leaves the valley");
    if (const unsigned blizzards = Weather(valley, walker.minute + 1).blizzards_on(cell)) {
      return fault(Ending::Hit, "is hit by a blizzard heading " + headings(blizzards));
    }
    walker = valley.moved(walker, cell);
  }
  if (walker.leg < legs) {
    return {Ending::Walking, walker,
            concat({"The route is safe, but stops at minute ", walker.minute, ", on leg ", walker.leg + 1, " of ", legs,
                    "."})};
  }
  const size_t spare = route.size() - 1 - walker.minute;
  return {Ending::Arrived, walker,
          concat({"The walker arrives at minute ", walker.minute,
                  spare > 0 ? concat({", with ", spare, " move(s) left over"}) : "", "."})};
}

}  // namespace

Expected<std::vector<Point>> read_route(std::string_view text, Point entrance) {
  if (text.size() > kLongestRoute) {
    return bad_input({}, concat({"a route of ", text.size(), " characters"}),
                     concat({"at most ", kLongestRoute, ", the limit"}));
  }
  const auto words = split_route(text);
  return !words.empty() && parse_integer(words[0]) ? read_cells(text, words, entrance)
                                                   : read_moves(text, words, entrance);
}

Expected<RouteCheck> check_route(const Valley& valley, const std::vector<Point>& route, int legs) {
  if (auto checked = check_legs(legs); !checked) return failure(checked);
  if (route.empty() || route[0] != valley.entrance) {
    return refuse(concat({"a route starts at the entrance, ", valley.entrance.x, ",", valley.entrance.y}));
  }
  RouteCheck check = follow_route(valley, route, legs);
  if (check.ending == Ending::Arrived) return check;
  const Weather next(valley, check.walker.minute + 1);
  for (const Point move : kMoves) {
    if (next.is_safe(check.walker.cell + move)) check.safe.push_back(check.walker.cell + move);
  }
  return check;
}

}  // namespace gridlight::blizzard
