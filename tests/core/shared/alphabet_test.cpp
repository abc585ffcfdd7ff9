#include "core/text/alphabet.hpp"

#include <gtest/gtest.h>

namespace gridlight {
namespace {

TEST(Alphabet, FindsEveryByteAtEveryPlaceAsTheStandardLibraryDoes) {
  constexpr std::string_view kSymbols = "#.^v~ 0";
  constexpr Alphabet kAlphabet(kSymbols);
  for (const size_t size : {1, 15, 16, 17, 33}) {
    for (size_t at = 0; at < size; ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string members(size, '#');
        std::string others(size, 'x');
        members[at] = others[at] = static_cast<char>(byte);
        ASSERT_EQ(kAlphabet.first_foreign_in(members), members.find_first_not_of(kSymbols));
        ASSERT_EQ(kAlphabet.first_in(others), others.find_first_of(kSymbols));
      }
    }
  }
}

}  // namespace
}  // namespace gridlight
