// The commands that save a loaded map's tables and load them again.
#pragma once

#include "core/path/commands/commands.hpp"

namespace gridlight::path {

Task<Reply> give_saved_tables(Request& request, PreparedMap& map);
// From the attachment "tables".
Task<Reply> take_saved_tables(Request& request, PreparedMap& map);

template <auto kSource>
inline constexpr auto kSavedTableCommands = std::to_array<Command>(
    {{"saveTables", on_map<kSource, give_saved_tables>}, {"loadTables", on_map<kSource, take_saved_tables>}});

}  // namespace gridlight::path
