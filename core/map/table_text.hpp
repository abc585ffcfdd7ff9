// A map as a table of numbers: CSV, or a matrix with blanks between its cells.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/text/document.hpp"

namespace gridlight {

inline constexpr Syntax kTableSyntax{"0123456789,;\"-+.eE"};

// Takes the fields off a row one at a time, each without the blanks or the quotes around it. A separator of ' ' stands
// for any run of blanks.
class Fields {
 public:
  Fields(std::string_view row, char separator) : rest_(separator == ' ' ? trim(row) : row), separator_(separator) {}

  bool done() const { return done_; }
  // Whether all that is left is the empty field after a last separator.
  bool at_end() const { return rest_.empty(); }
  std::string_view next();

 private:
  std::string_view rest_;
  char separator_;
  bool done_ = false;
};

// Whether it is numbers with commas, semicolons or tabs between them.
bool is_table(const Body& body, const WallRule& rule);
Expected<Map> read_table(const Body& body, const WallRule& rule, Notes& notes);
// Says which value was taken for a wall.
void note_matrix(const WallRule& rule, Map& map, Notes& notes);

}  // namespace gridlight
