// The two ways to write a board: a lattice, which has room for thin walls, and compact rows of cells.
#pragma once

#include "core/engine/options.hpp"
#include "core/slide/board.hpp"
#include "core/text/document.hpp"

namespace gridlight::slide {

bool claims_lattice(const Document& document, const Options& options);
bool claims_compact(const Document& document, const Options& options);

struct Reading {
  Board board;
  Body body;
};

// A board that has no fox or no goal yet is read all the same, since every sketch begins so.
Expected<Reading> read_board(const Document& document, Notes& notes);

std::string write_lattice(const Board& board);

}  // namespace gridlight::slide
