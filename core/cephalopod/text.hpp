// The contest's input: the depth, then three rows of dice.
#pragma once

#include "core/cephalopod/game.hpp"
#include "core/text/document.hpp"

namespace gridlight::cephalopod {

inline constexpr int64_t kMaxDepth = (int64_t{1} << 53) - 1;  // Any greater depth means the same.

struct GameFile {
  Game game;
  std::string comments;  // As canonical lines, without the recorded answer.
  std::optional<int64_t> expected;
};

bool claims(const Document& document);
Expected<GameFile> read_game(const Document& document, Notes& notes);
Expected<Game> read(std::string_view text);

// Exactly as the contest gives it to a program.
std::string write_game(Game game);
std::string write_file(const GameFile& file);

}  // namespace gridlight::cephalopod
