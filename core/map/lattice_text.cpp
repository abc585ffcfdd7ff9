#include "core/map/lattice_text.hpp"

#include <algorithm>

#include "core/map/rule_lines.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr std::string_view kPosts = "+oO";

class LatticeReader {
 public:
  LatticeReader(std::span<const Line> lines, int cell_lines)
      : lines_(lines), pitch_(static_cast<int>(lines[0].text.find_first_of(kPosts, 1))), cell_lines_(cell_lines) {}

  Expected<Lattice> read() {
    const Line& top = lines_[0];
    const Extent extent{static_cast<int32_t>(top.text.size()) / pitch_,
                        (lines_.back().number - top.number + cell_lines_) / (cell_lines_ + 1)};
    if (extent.width > kMaxMapSide) return over_limit(top.place(), extent.width, " columns", kMaxMapSide);
    if (extent.height > kMaxMapSide) return over_limit(lines_.back().place(), extent.height, " rows", kMaxMapSide);
    map_ = {.extent = extent, .walls = std::string(extent.area(), 0), .has_diagonals = false};
    // A row of cells may be all blanks, and so missing; the lines of posts say where each row is.
    int y = -1;
    int since_posts = cell_lines_;
    for (const Line& line : lines_) {
      const bool has_posts = since_posts == cell_lines_ || kPosts.contains(at(line, 0));
      if (has_posts) ++y;
      since_posts = has_posts ? 0 : since_posts + 1;
      if (y > extent.height - (has_posts ? 0 : 1))
        return bad_input(line.place(), in_quotes(line.text), "no more lines");
      if (auto read = has_posts ? read_posts(line, y) : read_cells(line, y); !read) return failure(read);
    }
    if (since_posts > 0 || y != extent.height) {
      return bad_input({lines_.back().number + 1, 1}, "the end of the text", "a line of posts, for the bottom wall");
    }
    // A frame with no gap says nothing about where the map may wrap.
    for (size_t i = 0; !doors_.empty() && i < frame_.size(); ++i)
      map_.set_edge(frame_[i].at, frame_[i].side, Edge::Wall);
    return Lattice{std::move(map_), std::move(marks_), std::move(doors_)};
  }

 private:
  struct Side {
    Point at;
    Direction side;
  };

  // The symbol in this column, counted from the first post. Lines have lost the blanks at their ends.
  char at(const Line& line, int column) const {
    const size_t index = column + shift_of(line);
    return index < line.text.size() ? line.text[index] : ' ';
  }

  // A line that starts with a post or a wall, and is as long as the top one, starts where that does.
  int shift_of(const Line& line) const {
    return line.text.size() == lines_[0].text.size() ? 0 : lines_[0].indent - line.indent;
  }

  Refusal unexpected(const Line& line, int column, const char* expected) const {
    const int index = std::max(column + shift_of(line), 0);
    return bad_input(line.place(index), symbol_in_quotes(line.text, index), expected);
  }

  // The north or west side of a cell, which may lie just beyond the map.
  Expected<void> read_edge(const Line& line, int column, Point cell, Direction side) {
    // In the order of Edge.
    const char symbol = to_lower(at(line, column));
    size_t edge = std::string_view(side == kNorth ? " v^-" : " ><|").find(symbol);
    const bool is_frame = !map_.extent.contains(cell) || !map_.extent.contains(cell + step_of(side));
    const Point inside = map_.extent.contains(cell) ? cell : cell + step_of(side);
    if (edge == std::string_view::npos) {
      if (!is_frame || symbol < 'a' || symbol > 'z') {
        return unexpected(line, column, side == kNorth ? "an edge: - ^ v or a space" : "an edge: | > < or a space");
      }
      mark(inside, line, column, 1);
      edge = 0;
    }
    if (is_frame && Edge(edge) != Edge::Wall) doors_.push_back(map_.extent.index(inside));
    if (is_frame && Edge(edge) == Edge::Wall) {
      frame_.push_back({map_.wrapped(cell), side});
    } else if (Edge(edge) != Edge::Open) {
      map_.set_edge(map_.wrapped(cell), side, Edge(edge));
    }
    return {};
  }

  Expected<void> read_posts(const Line& line, int y) {
    for (int x = 0; x <= map_.extent.width; ++x) {
      if (!kPosts.contains(at(line, x * pitch_))) return unexpected(line, x * pitch_, "a post, + or o");
      if (x == map_.extent.width) break;
      int telling = x * pitch_ + 1;  // An arrow counts for more than a dash, and that for more than a space.
      for (int column = telling; column < (x + 1) * pitch_; ++column) {
        if (at(line, column) != ' ' && (at(line, telling) == ' ' || at(line, telling) == '-')) telling = column;
      }
      if (auto read = read_edge(line, telling, {x, y}, kNorth); !read) return read;
    }
    return check_end(line);
  }

  Expected<void> read_cells(const Line& line, int y) {
    for (int x = 0; x <= map_.extent.width; ++x) {
      if (auto read = read_edge(line, x * pitch_, {x, y}, kWest); !read) return read;
      if (x < map_.extent.width) mark({x, y}, line, x * pitch_ + 1, pitch_ - 1);
    }
    return check_end(line);
  }

  void mark(Point cell, const Line& line, int column, int length) {
    const auto within = [&](int at) { return std::clamp(at + shift_of(line), 0, static_cast<int>(line.text.size())); };
    const std::string_view text = trim(line.text.substr(within(column), within(column + length) - within(column)));
    if (!text.empty()) marks_.push_back({cell, text, line.place_of(text)});
  }

  Expected<void> check_end(const Line& line) const {
    const int end = map_.extent.width * pitch_ + 1;
    if (shift_of(line) > 0)
      return bad_input(line.place(), in_quotes(line.text), "a line that starts under the first post");
    if (static_cast<int>(line.text.size()) - shift_of(line) <= end) return {};
    return unexpected(line, end, "the end of the line, as in the top one");
  }

  std::span<const Line> lines_;
  int pitch_;  // From one post to the next.
  int cell_lines_;
  Map map_;
  std::vector<Side> frame_;
  std::vector<Lattice::Mark> marks_;
  std::vector<int32_t> doors_;
};

// Gives a mark the meaning that its symbols have in plain text.
Expected<void> apply(const Lattice::Mark& mark, Map& map) {
  const int32_t cell = map.extent.index(mark.cell);
  for (size_t i = 0; i < mark.text.size(); ++i) {
    const char symbol = to_lower(mark.text[i]);
    const Place place{mark.place.line, mark.place.column + static_cast<int>(i)};
    if (symbol == 's' && map.start) return bad_input(place, "a second start", "only one");
    if (symbol == 's') {
      map.start = mark.cell;
    } else if (symbol == 'g' || symbol == 'e') {
      map.goals.push_back(mark.cell);
    } else if (symbol == '#') {
      map.walls[cell] = 1;
    } else if (is_digit(symbol) && symbol != '0' && (i == 0 || !is_digit(mark.text[i - 1]))) {
      map.set_cost(cell, symbol - '0');
    } else if (kArrows.contains(symbol)) {
      map.set_arrow(mark.cell, kStraightDirections[kArrows.find(symbol)]);
    } else if (symbol != ' ' && symbol != '.') {
      return bad_input(place, symbol_in_quotes(mark.text, i),
                       "a space, one of . # S G E ^ > v < or a cost from 1 to 9");
    }
  }
  return {};
}

}  // namespace

Expected<Lattice> split_lattice(std::span<const Line> lines, int cell_lines) {
  return LatticeReader(lines, cell_lines).read();
}

bool is_lattice_map(const Body& body) {
  if (body.lines.size() < 3) return false;
  const std::string_view top = body.lines[0].text;
  const size_t pitch = top.find_first_of(kPosts, 1);
  const auto has_posts = [&](const Line& line) {
    return line.text.size() > pitch && kPosts.contains(line.text[0]) && kPosts.contains(line.text[pitch]);
  };
  return pitch > 1 && has_posts(body.lines[0]) && top.contains('-') &&
         (has_posts(body.lines[2]) || has_posts(body.lines[1]));
}

bool lattice_has_endpoints(const Body& body) {
  const auto holds = [&](std::string_view letters) {
    return std::ranges::any_of(body.lines,
                               [&](const Line& line) { return line.text.find_first_of(letters) != line.text.npos; });
  };
  return holds("Ss") && holds("GEge");
}

Expected<Map> read_lattice_map(const Body& body, Notes& notes) {
  notes.add("Read as a lattice of thin walls, with no diagonal steps unless they are asked for.");
  auto lattice = split_lattice(body.lines);
  if (!lattice) return failure(lattice);
  for (const Lattice::Mark& mark : lattice->marks) {
    if (auto applied = apply(mark, lattice->map); !applied) return failure(applied);
  }
  return std::move(lattice->map);
}

}  // namespace gridlight
