// A log does not say under which conventions it was written. This tries those that the options leave open, and finds
// the ones under which the log goes furthest.
#pragma once

#include "core/engine/judging.hpp"

namespace gridlight {

// What may be varied.
struct AllowedVariations {
  std::string_view algorithm;     // A method's name, or "auto".
  std::optional<bool> row_first;  // If it is known.
  bool varies_rules = false;
  bool overrides_options = false;  // It also varies what the options have set.
};

struct LogReading {
  // Only for naming its states: a space that is opened later may replace the tables that its moves come from.
  std::shared_ptr<judge::StateSpace> space;
  const judge::Method* method = nullptr;
  bool row_first = false;
  std::vector<const Variation*> variations;
  judge::Judgement judgement;

  // How it departs from the usual conventions: "the row first", "four-way moves".
  std::vector<const char*> conventions() const;
};

// Sends the log's events to the request's listener, under that reading. False if memory ran out.
Task<bool> replay(Request& request, const Judging& judging, const LogReading& reading, const judge::Claim& claim);

// `usual` is the space of the request's own options. The reading has no method if memory ran out.
Task<LogReading> best_reading(Request& request, const Judging& judging, const judge::StateSpace& usual,
                              const judge::Claim& claim, AllowedVariations allowed);

}  // namespace gridlight
