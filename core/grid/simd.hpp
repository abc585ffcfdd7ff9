// 128-bit vectors, written once for WebAssembly and for the native builds that test it.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace gridlight {

using U8x16 = uint8_t __attribute__((vector_size(16)));
using I8x16 = int8_t __attribute__((vector_size(16)));
using U16x8 = uint16_t __attribute__((vector_size(16)));
using I16x8 = int16_t __attribute__((vector_size(16)));
using U32x4 = uint32_t __attribute__((vector_size(16)));
using U64x2 = uint64_t __attribute__((vector_size(16)));

// Neither needs an aligned address.
template <class Vector>
Vector load_vector(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store_vector(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

// Bit i is the top bit of byte i: the outcome of a comparison of bytes, packed.
template <class Vector>
uint32_t lane_bits(Vector vector) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(vector));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(std::bit_cast<__m128i>(vector));
#else
  const auto bytes = std::bit_cast<U8x16>(vector);
  uint32_t bits = 0;
  for (int i = 0; i < 16; ++i) bits |= uint32_t{bytes[i]} >> 7 << i;
  return bits;
#endif
}

// The same for eight lanes of 16 bits.
inline uint32_t wide_lane_bits(I16x8 holds) {
#ifdef __wasm_simd128__
  return wasm_i16x8_bitmask(std::bit_cast<v128_t>(holds));
#else
  uint32_t bits = 0;
  for (int i = 0; i < 8; ++i) bits |= uint32_t{holds[i] < 0} << i;
  return bits;
#endif
}

inline U16x8 greater_lanes(U16x8 a, U16x8 b) { return a > b ? a : b; }
inline U16x8 lesser_lanes(U16x8 a, U16x8 b) { return a < b ? a : b; }

// Uses shifts, because engines have no fast shuffle of 16-bit lanes.
[[gnu::always_inline]] inline uint16_t greatest_lane(U16x8 lanes) {
  lanes = greater_lanes(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
  lanes = greater_lanes(lanes, std::bit_cast<U16x8>(std::bit_cast<U64x2>(lanes) >> 32));
  return greater_lanes(lanes, std::bit_cast<U16x8>(std::bit_cast<U32x4>(lanes) >> 16))[0];
}

template <class Vector>
bool any_bit(Vector vector) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(std::bit_cast<v128_t>(vector));
#else
  const auto words = std::bit_cast<U64x2>(vector);
  return (words[0] | words[1]) != 0;
#endif
}

// For vectors that follow one another in a row: in each place of `here`, the byte before it, or the one after.
inline U8x16 bytes_before(U8x16 earlier, U8x16 here) {
  return __builtin_shufflevector(earlier, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}
inline U8x16 bytes_after(U8x16 here, U8x16 later) {
  return __builtin_shufflevector(here, later, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

// Byte i of the result is table[indices[i]], or 0 where the index is past 15.
inline U8x16 shuffle_bytes(U8x16 table, U8x16 indices) {
#ifdef __wasm_simd128__
  return std::bit_cast<U8x16>(wasm_i8x16_swizzle(std::bit_cast<v128_t>(table), std::bit_cast<v128_t>(indices)));
#else
  U8x16 picked{};
  for (int i = 0; i < 16; ++i) picked[i] = indices[i] < 16 ? table[indices[i]] : 0;
  return picked;
#endif
}

}  // namespace gridlight
