// The core's readers of tables and lattices, lent to the importer. They give cells, and leave their meaning to it.
#pragma once

#include "core/engine/kind.hpp"

namespace gridlight {

// Splits the lines of the attachment "rows". Replies { lengths: each line's number of fields, numbers: each field's
// number or NaN, words: each field that is no number, and a line feed }.
Task<Reply> split_table_command(Request& request);

// Splits the text. Replies { width, height, exits, doors, marks: a cell, a line, a column and a length for each }.
Task<Reply> split_lattice_command(Request& request);

inline constexpr OptionSpec kSeparatorOption{.name = "separator",
                                             .type = OptionType::Text,
                                             .label = "Separator",
                                             .help = "The character between fields; any run of blanks if left out"};
inline constexpr OptionSpec kCellLinesOption{.name = "cellLines",
                                             .type = OptionType::Integer,
                                             .label = "Lines in a cell",
                                             .help = "The number of lines between two lines of posts",
                                             .fallback = "1",
                                             .least = 1,
                                             .most = 1 << 21};

inline constexpr Command kSplitTable{"splitTable", split_table_command, {&kSeparatorOption, 1}};
inline constexpr Command kSplitLattice{"splitLattice", split_lattice_command, {&kCellLinesOption, 1}};

}  // namespace gridlight
