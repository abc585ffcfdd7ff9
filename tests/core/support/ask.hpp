// Runs a command the way the bindings do, for tests.
#pragma once

#include <map>
#include <string>

#include "core/engine/job.hpp"
#include "core/engine/linked_kinds.hpp"

namespace gridlight::test {

using Given = std::map<std::string, std::string>;

// In small slices, so that every test also pauses and resumes. Past `most_slices`, time is up.
Reply ask(std::string_view command, Puzzle& puzzle, const Given& given = {}, Recorder* recorder = nullptr,
          int64_t most_slices = INT64_MAX);
Reply ask(std::string_view command, std::string text, const Given& given = {}, Recorder* recorder = nullptr,
          int64_t most_slices = INT64_MAX);

// Rows written as "S.#/..G".
std::string rows(std::string_view slashed);

// "line:column message", or "no error".
std::string error_of(const Reply& reply);

}  // namespace gridlight::test
