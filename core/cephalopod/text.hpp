// The contest's input: the depth, then three rows of dice.
#pragma once

#include "core/cephalopod/board.hpp"
#include "core/engine/options.hpp"
#include "core/text/document.hpp"

namespace gridlight::cephalopod {

inline constexpr int64_t kDeepest = (int64_t{1} << 53) - 1;  // Any greater depth means the same.

inline constexpr OptionSpec kDepth{
    .name = "depth", .type = OptionType::Integer, .help = "The most moves in a game", .most = kDeepest};

struct GameFile {
  Game game;
  std::string comments;  // As canonical lines, less the recorded answer.
  std::optional<int64_t> expected;
};

bool claims(const Document& document, const Options& options);
Expected<GameFile> read_game(const Document& document, Notes& notes);

// Exactly as the contest gives it to a program.
std::string write_game(Game game);
std::string write_file(const GameFile& file);

}  // namespace gridlight::cephalopod
