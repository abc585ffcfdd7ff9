// The valley as text, at a given minute.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/run/context.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

struct Snapshot {
  std::string text;
  int overlaps = 0;  // The cells written as a digit, the number of blizzards that are there.
};

Task<Expected<void>> snapshot(Context& context, const Valley& valley, int32_t minute, Snapshot& result);

}  // namespace gridlight::blizzard
