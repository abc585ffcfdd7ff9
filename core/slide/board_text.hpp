// The two ways to write a board: a lattice, which has room for thin walls, and compact rows of cells.
#pragma once

#include "core/slide/board.hpp"
#include "core/text/document.hpp"

namespace gridlight::slide {

bool claims_lattice(const Document& document);
bool claims_compact(const Document& document);
// A grid whose floor is spaces is not a compact board.
bool has_no_blank_cells(const Document& document);

struct Reading {
  Board board;
  Body body;
};

// A board that has no fox or no goal yet is still read, so that it can be edited.
Expected<Reading> read_board(const Document& document, Notes& notes);
Expected<Board> read(std::string_view text);

std::string write_lattice(const Board& board);

}  // namespace gridlight::slide
