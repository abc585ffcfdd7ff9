#include "core/puzzle/packing.hpp"

namespace gridlight::puzzle {
namespace {

constexpr uint64_t kInterned = uint64_t{1} << 63;

uint64_t lowest(uint64_t word, size_t bits) { return word & ((uint64_t{1} << bits) - 1); }

// Numbers are stored one higher, since -1 often stands for "none".
uint64_t biased(double number) { return static_cast<uint64_t>(static_cast<int64_t>(number)) + 1; }
double unbiased(uint64_t field) { return static_cast<double>(static_cast<int64_t>(field - 1)); }

// An interned state is bytes, padded with zeros to whole words. A small number is one byte, from 1 to 254; any other is
// kEscape, and then seven bits a byte, with its sign lowest.
constexpr uint8_t kEscape = 255;
constexpr size_t kMostBytes = 11;

}  // namespace

void Packing::expect_length(size_t length) {
  length_ = length;
  bits_ = length == 0 ? 0 : 63 / length;
  cell_bits_ = length >= 2 && bits_ >= 2 ? 2 : 0;
}

uint64_t Packing::pack(std::span<const double> state) {
  if (state.size() != length_) return intern(state);
  uint64_t word = 0;
  uint64_t low = 0;
  for (size_t i = 0; i < length_; ++i) {
    const uint64_t field = biased(state[i]);
    if (field >> bits_ != 0) return intern(state);
    const size_t apart = i < 2 ? cell_bits_ : 0;
    word = word << (bits_ - apart) | field >> apart;
    low = low << apart | lowest(field, apart);
  }
  return word << 2 * cell_bits_ | low;
}

uint64_t Packing::intern(std::span<const double> state) {
  if (scratch_.size() < state.size() * kMostBytes / 8 + 2) scratch_.resize(state.size() * kMostBytes / 8 + 2);
  auto* const first = reinterpret_cast<uint8_t*>(scratch_.data());
  uint8_t* end = first;
  for (const double number : state) {
    uint64_t field = biased(number);
    if (field < kEscape - 1) {
      *end++ = field + 1;
      continue;
    }
    *end++ = kEscape;
    for (field = field << 1 ^ (0 - (field >> 63)); field >= 128; field >>= 7) *end++ = field | 128;
    *end++ = field;
  }
  std::memset(end, 0, 8);
  const NodeId number = table_.number_of(std::span(scratch_).first((end - first + 7) / 8));
  return number == kNoNode ? 0 : kInterned | number;
}

void Packing::unpack(uint64_t word, std::vector<double>& state) const {
  if (word < kInterned) {
    state.resize(length_);
    uint64_t low = word;
    word >>= 2 * cell_bits_;
    for (size_t i = length_; i-- > 0;) {
      const size_t apart = i < 2 ? cell_bits_ : 0;
      state[i] = unbiased(lowest(word, bits_ - apart) << apart | lowest(low, apart));
      word >>= bits_ - apart;
      low >>= apart;
    }
    return;
  }
  const auto words = table_[static_cast<NodeId>(word)];
  const auto* at = reinterpret_cast<const uint8_t*>(words.data());
  const uint8_t* const end = at + words.size_bytes();
  state.clear();
  while (at != end && *at != 0) {
    uint64_t field = *at++ - 1;
    if (field == kEscape - 1) {
      field = 0;
      for (int shift = 0; shift == 0 || at[-1] >= 128; shift += 7) field |= uint64_t{*at++ & 127U} << shift;
      field = field >> 1 ^ (0 - (field & 1));
    }
    state.push_back(unbiased(field));
  }
}

}  // namespace gridlight::puzzle
