#include "core/path/model/result.hpp"

#include "core/text/words.hpp"

namespace gridlight::path {

void end_needing_memory(Outcome& outcome, uint64_t bytes) {
  const uint64_t megabytes = bytes / MemoryBudget::kMegabyte + 1;
  outcome.end_at_limit(Limit::Memory, concat({kOutOfMemory, " Raise memoryLimitMb to at least ", megabytes, "."}));
}

}  // namespace gridlight::path
