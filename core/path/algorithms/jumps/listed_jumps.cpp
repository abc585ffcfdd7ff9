#include "core/path/algorithms/jumps/listed_jumps.hpp"

namespace gridlight::path {

std::unique_ptr<PagedFinder> make_listed_jump_finder(const SearchSetup& setup, ListedJumps::Lister lister) {
  return make_paged_finder<ListedJumps>(setup, lister);
}

}  // namespace gridlight::path
