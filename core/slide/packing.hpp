// A state is the pawns and nothing else, packed into a key. Equal keys are the same state.
#pragma once

#include <bit>

#include "core/search/hashed_nodes.hpp"
#include "core/slide/board.hpp"

namespace gridlight::slide {

inline int bits_per_cell(const Board& board) { return std::bit_width<uint32_t>((board.extent.area() - 1) | 1); }

// A field for each pawn, the first lowest. With kPawns given, a field is a byte and every loop unrolls.
template <class Word, int kPawns = 0>
class WordPacking {
 public:
  using Key = Word;
  using Hash = WordHash;

  explicit WordPacking(const Board& board) : foxes_(board.foxes), count_(board.pawns), bits_(bits_per_cell(board)) {}

  static bool fits(const Board& board) {
    return kPawns == 0 ? board.pawns * bits_per_cell(board) <= 64 : board.pawns == kPawns && bits_per_cell(board) <= 8;
  }

  int count() const { return kPawns == 0 ? count_ : kPawns; }

  Key pack(const Pawns& pawns) const {
    Key key = 0;
    for (int pawn = 0; pawn < count(); ++pawn) key |= Key{pawns[pawn]} << pawn * bits();
    return key;
  }

  void unpack(Key key, Pawns& pawns) const {
    for (int pawn = 0; pawn < count(); ++pawn, key >>= bits()) pawns[pawn] = key & below(1);
  }

  // Cuts the pawn's field out, and puts the new one where its group stays in order. There is no branch to mispredict.
  Key moved(Key key, const Pawns& pawns, int pawn, Cell to) const {
    const int first = pawn < foxes_ ? 0 : foxes_;
    const int end = pawn < foxes_ ? foxes_ : count();
    int slot = pawns[pawn] < to ? -1 : 0;
    for (int other = 0; other < count(); ++other) slot += (other < first) | ((other < end) & (pawns[other] < to));
    const Key rest = (key & below(pawn)) | (key >> bits() & ~below(pawn));
    return (rest & below(slot)) | Key{to} << slot * bits() | (rest & ~below(slot)) << bits();
  }

 private:
  int bits() const { return kPawns == 0 ? bits_ : 8; }
  Key below(int field) const { return (Key{1} << field * bits()) - 1; }

  int foxes_;
  int count_;
  int bits_;
};

using FourBytes = WordPacking<uint32_t, 4>;
using OneWord = WordPacking<uint64_t>;

// For any board and any number of pawns.
class WidePacking {
 public:
  using Key = Pawns;
  using Hash = WideHash;

  explicit WidePacking(const Board& board) : board_(board) {}

  int count() const { return board_.pawns; }
  Key pack(const Pawns& pawns) const { return pawns; }
  void unpack(const Key& key, Pawns& pawns) const { pawns = key; }
  Key moved(Key key, const Pawns& /*pawns*/, int pawn, Cell to) const {
    board_.relocate(key, pawn, to);
    return key;
  }

 private:
  const Board& board_;
};

}  // namespace gridlight::slide
