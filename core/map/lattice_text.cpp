#include "core/map/lattice_text.hpp"

#include <algorithm>

#include "core/map/rule_lines.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr std::string_view kPosts = "+oO";

class LatticeReader {
 public:
  explicit LatticeReader(std::span<const Line> lines)
      : lines_(lines), pitch_(static_cast<int>(lines[0].text.find_first_of(kPosts, 1))) {}

  Expected<Map> read() {
    const Line& top = lines_[0];
    const Extent extent{static_cast<int32_t>(top.text.size()) / pitch_, (lines_.back().number - top.number + 1) / 2};
    if (extent.width > kMaxMapSide) return over_limit(top.place(), extent.width, " columns", kMaxMapSide);
    if (extent.height > kMaxMapSide) return over_limit(lines_.back().place(), extent.height, " rows", kMaxMapSide);
    map_ = {.extent = extent, .walls = std::string(extent.area(), 0), .has_diagonals = false};
    // A row of cells may be all blanks, and so missing; the lines of posts say where each row is.
    int y = -1;
    bool expects_posts = true;
    for (const Line& line : lines_) {
      const bool has_posts = expects_posts || kPosts.contains(at(line, 0));
      if (has_posts) ++y;
      expects_posts = !has_posts;
      if (y > extent.height - (has_posts ? 0 : 1))
        return bad_input(line.place(), in_quotes(line.text), "no more lines");
      if (auto read = has_posts ? read_posts(line, y) : read_cells(line, y); !read) return failure(read);
    }
    if (expects_posts || y != extent.height) {
      return bad_input({lines_.back().number + 1, 1}, "the end of the text", "lines of cells and of posts, in turn");
    }
    // A frame with no gap says nothing about where the map may wrap.
    for (size_t i = 0; frame_has_gap_ && i < frame_.size(); ++i)
      map_.set_edge(frame_[i].at, frame_[i].side, Edge::Wall);
    return std::move(map_);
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
    const size_t edge = std::string_view(side == kNorth ? " v^-" : " ><|").find(to_lower(at(line, column)));
    if (edge == std::string_view::npos) {
      return unexpected(line, column, side == kNorth ? "an edge: - ^ v or a space" : "an edge: | > < or a space");
    }
    const bool is_frame = !map_.extent.contains(cell) || !map_.extent.contains(cell + step_of(side));
    frame_has_gap_ |= is_frame && Edge(edge) != Edge::Wall;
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
    for (int column = 0; column <= map_.extent.width * pitch_; ++column) {
      const Point cell{column / pitch_, y};
      auto read = column % pitch_ == 0 ? read_edge(line, column, cell, kWest) : read_cell(line, column, cell);
      if (!read) return read;
    }
    return check_end(line);
  }

  Expected<void> read_cell(const Line& line, int column, Point cell) {
    const char symbol = to_lower(at(line, column));
    if (symbol == 's' && map_.start)
      return bad_input(line.place(column + shift_of(line)), "a second start", "only one");
    if (symbol == 's') {
      map_.start = cell;
    } else if (symbol == 'g' || symbol == 'e') {
      map_.goals.push_back(cell);
    } else if (symbol == '#') {
      map_.walls[map_.extent.index(cell)] = 1;
    } else if (is_digit(symbol) && symbol != '0' && !is_digit(at(line, column - 1))) {
      map_.set_cost(map_.extent.index(cell), symbol - '0');
    } else if (kArrows.contains(symbol)) {
      map_.set_arrow(cell, kStraightDirections[kArrows.find(symbol)]);
    } else if (symbol != ' ' && symbol != '.') {
      return unexpected(line, column, "a space, one of . # S G E ^ > v < or a cost from 1 to 9");
    }
    return {};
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
  Map map_;
  std::vector<Side> frame_;
  bool frame_has_gap_ = false;
};

}  // namespace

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
  return LatticeReader(body.lines).read();
}

}  // namespace gridlight
