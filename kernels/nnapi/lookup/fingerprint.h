#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

// The function that Google's FarmHash calls Fingerprint64, which never changes. That library is not
// packaged for conda, nor for a cross compiler.
namespace nnconform::kernels::fingerprint {

inline constexpr uint64_t kPrime0 = 0xc3a5c85c97cb3127;
inline constexpr uint64_t kPrime1 = 0xb492b66fbe98f273;
inline constexpr uint64_t kPrime2 = 0x9ae16a3b2f90404f;
inline constexpr size_t kBlock = 64;

template <class Word = uint64_t>
uint64_t word_at(std::string_view bytes, size_t offset) {
  Word word = 0;
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return word;
}

inline uint64_t fold(uint64_t word) { return word ^ (word >> 47); }

inline uint64_t join(uint64_t first, uint64_t second, uint64_t factor) {
  return fold((second ^ fold((first ^ second) * factor)) * factor) * factor;
}

inline uint64_t of_up_to_16(std::string_view bytes, uint64_t factor) {
  const size_t size = bytes.size();
  if (size >= 8) {
    const uint64_t head = word_at(bytes, 0) + kPrime2;
    const uint64_t tail = word_at(bytes, size - 8);
    return join(std::rotr(tail, 37) * factor + head, (std::rotr(head, 25) + tail) * factor, factor);
  }
  return join(size + (word_at<uint32_t>(bytes, 0) << 3), word_at<uint32_t>(bytes, size - 4),
              factor);
}

inline uint64_t of_up_to_64(std::string_view bytes, uint64_t factor) {
  const size_t size = bytes.size();
  const auto stir = [](uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t salt) {
    return std::pair(std::rotr(a + b, 43) + std::rotr(c, 30) + d, a + std::rotr(b + salt, 18) + c);
  };
  const uint64_t head = word_at(bytes, 0) * (size <= 32 ? kPrime1 : kPrime2);
  const auto [low, high] = stir(head, word_at(bytes, 8), word_at(bytes, size - 8) * factor,
                                word_at(bytes, size - 16) * kPrime2, kPrime2);
  const uint64_t of_ends = join(low, high, factor);
  if (size <= 32) return of_ends;
  const auto [inner_low, inner_high] = stir(word_at(bytes, 16) * factor, word_at(bytes, 24),
                                            (low + word_at(bytes, size - 32)) * factor,
                                            (of_ends + word_at(bytes, size - 24)) * factor, head);
  return join(inner_low, inner_high, factor);
}

struct Lane {
  uint64_t sum = 0;
  uint64_t mix = 0;

  // Takes in 32 bytes.
  static Lane of(std::string_view bytes, uint64_t sum, uint64_t mix) {
    const uint64_t start = sum + word_at(bytes, 0);
    const uint64_t middle = start + word_at(bytes, 8) + word_at(bytes, 16);
    const uint64_t last = word_at(bytes, 24);
    return {middle + last, std::rotr(mix + start + last, 21) + std::rotr(middle, 44) + start};
  }
};

struct State {
  void absorb(std::string_view block, uint64_t factor, uint64_t weight) {
    const uint64_t next_z =
        (std::rotr(x + y + front.sum + word_at(block, 8), 37) * factor) ^ (back.mix * weight);
    y = std::rotr(y + front.mix + word_at(block, 48), 42) * factor + front.sum * weight +
        word_at(block, 40);
    x = std::rotr(z + back.sum, 33) * factor;
    z = next_z;
    front = Lane::of(block, front.mix * factor, z + back.sum);
    back = Lane::of(block.substr(32), x + back.mix, y + word_at(block, 16));
  }

  uint64_t x;
  uint64_t y;
  uint64_t z;
  Lane front;
  Lane back;
};

inline uint64_t of_blocks(std::string_view bytes) {
  constexpr uint64_t kSeed = 81;
  constexpr uint64_t kStart = kSeed * kPrime1 + 113;
  State state{kSeed * kPrime2 + word_at(bytes, 0), kStart, fold(kStart * kPrime2 + 113) * kPrime2};
  for (size_t offset = 0; offset + kBlock < bytes.size(); offset += kBlock) {
    state.absorb(bytes.substr(offset), kPrime1, 1);
  }
  const uint64_t factor = kPrime1 + 2 * (state.z & 0xff);
  state.back.sum += (bytes.size() - 1) % kBlock;
  state.front.sum += state.back.sum;
  state.back.sum += state.front.sum;
  state.absorb(bytes.substr(bytes.size() - kBlock), factor, 9);
  return join(join(state.front.sum, state.back.sum, factor) + fold(state.y) * kPrime0 + state.z,
              join(state.front.mix, state.back.mix, factor) + state.x, factor);
}

// Of at least four bytes.
inline uint64_t of(std::string_view bytes) {
  const uint64_t factor = kPrime2 + 2 * bytes.size();
  if (bytes.size() <= 16) return of_up_to_16(bytes, factor);
  return bytes.size() <= kBlock ? of_up_to_64(bytes, factor) : of_blocks(bytes);
}

}  // namespace nnconform::kernels::fingerprint
