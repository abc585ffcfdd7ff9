// Where walls have changed since the last query. The moves and the jump table are mended there once, however many cells
// an edit touched, and however often.
#pragma once

#include "core/path/solvers/jump_table.hpp"

namespace gridlight::path {

class Changes {
 public:
  Changes(Extent extent, Moves& strict, Moves& other, JumpTable& table)
      : extent_(extent), moves_{&strict, &other}, table_(table) {}

  bool are_mended() const { return areas_.empty(); }
  void add(Point cell);
  // If it is cut short, the next goes on from there.
  Task<bool> mend(Context& context);

 private:
  // Once it would be quicker to make the tables again.
  void give_up();

  Extent extent_;
  std::array<Moves*, 2> moves_;
  JumpTable& table_;
  std::vector<Box> areas_;
};

}  // namespace gridlight::path
