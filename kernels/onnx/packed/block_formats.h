#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "model/floats.h"

// The layouts of DequantizePacked. Each gives element `i` of one block, before it is rounded.
namespace nnconform::kernels::onnx::packed {

class Block {
 public:
  explicit Block(std::span<const int32_t> bytes) : bytes_(bytes) {}

  int byte(int at) const { return bytes_[at]; }
  int signed_byte(int at) const { return byte(at) < 128 ? byte(at) : byte(at) - 256; }
  double half(int at) const { return float_value(Element::Float16, word(at)); }
  double single(int at) const {
    return std::bit_cast<float>(word(at) | uint32_t{word(at + 2)} << 16U);
  }

  // Code `i` of those that start at `at`. Each run of `run` bytes holds one code in the lowest
  // `bits` of each of its bytes, then one in the next `bits` of each, and so on.
  int code(int at, int bits, int run, int i) const {
    const int per_run = run * 8 / bits;
    return byte(at + i / per_run * run + i % run) >> (i % per_run / run * bits) & ((1 << bits) - 1);
  }

 private:
  uint16_t word(int at) const { return static_cast<uint16_t>(byte(at) + 256 * byte(at + 1)); }

  std::span<const int32_t> bytes_;
};

inline int five_bits(Block b, int at, int i) {
  return 16 * b.code(at, 1, 1, i) + b.code(at + 4, 4, 16, i);
}

// Eight groups have a scale and a minimum of six bits each, in twelve bytes.
inline double with_group_range(Block b, int i, int code) {
  const int group = i / 32;
  const auto six_bits = [&](int which) {
    const int shared = b.byte(4 + 4 * which + group % 4);
    return group < 4 ? shared % 64 : shared / 64 * 16 + b.code(12, 4, 4, 4 * which + group % 4);
  };
  return b.half(0) * six_bits(0) * code - b.half(2) * six_bits(1);
}

inline int uneven_level(int code) {
  constexpr std::array kLevels = {-127, -104, -83, -65, -49, -35, -22, -10,
                                  1,    13,   25,  38,  53,  69,  89,  113};
  return kLevels[code];
}

// Code 8 is a positive zero here.
inline double four_bit_float(int code) { return float_value(Element::Float4e2m1, code) + 0.0; }

inline double q4_0(Block b, int i) { return b.half(0) * (b.code(2, 4, 16, i) - 8); }
inline double q4_1(Block b, int i) { return b.half(0) * b.code(4, 4, 16, i) + b.half(2); }
inline double q5_0(Block b, int i) { return b.half(0) * (five_bits(b, 2, i) - 16); }
inline double q5_1(Block b, int i) { return b.half(0) * five_bits(b, 4, i) + b.half(2); }
inline double q8_0(Block b, int i) { return b.half(0) * b.signed_byte(2 + i); }
inline double q8_1(Block b, int i) { return b.half(0) * b.signed_byte(4 + i); }
inline double q8_k(Block b, int i) { return b.single(0) * b.signed_byte(4 + i); }
inline double q1_0(Block b, int i) { return b.half(0) * (2 * b.code(2, 1, 1, i) - 1); }
inline double q2_0(Block b, int i) { return b.half(0) * (b.code(2, 2, 1, i) - 1); }
inline double tq2_0(Block b, int i) { return b.half(64) * (b.code(0, 2, 32, i) - 1); }
inline double iq4_nl(Block b, int i) { return b.half(0) * uneven_level(b.code(2, 4, 16, i)); }
inline double q4_k(Block b, int i) { return with_group_range(b, i, b.code(16, 4, 32, i)); }

inline double q5_k(Block b, int i) {
  return with_group_range(b, i, 16 * b.code(16, 1, 32, i) + b.code(48, 4, 32, i));
}

inline double q2_k(Block b, int i) {
  const int minimum = b.byte(i / 16) / 16;
  return b.half(80) * (b.byte(i / 16) % 16) * b.code(16, 2, 32, i) - b.half(82) * minimum;
}

inline double q3_k(Block b, int i) {
  const int scale = 16 * b.code(104, 2, 4, i / 16) + b.code(96, 4, 8, i / 16) - 32;
  return b.half(108) * scale * (4 * b.code(0, 1, 32, i) + b.code(32, 2, 32, i) - 4);
}

inline double q6_k(Block b, int i) {
  const int code = 16 * b.code(128, 2, 32, i) + b.code(0, 4, 64, i) - 32;
  return b.half(208) * b.signed_byte(192 + i / 16) * code;
}

inline double iq4_xs(Block b, int i) {
  const int scale = 16 * b.code(2, 2, 1, i / 32) + b.code(4, 4, 1, i / 32) - 32;
  return b.half(0) * scale * uneven_level(b.code(8, 4, 16, i));
}

// A byte is a fraction of 256, whose digits in base 3 are the codes. Runs have 32, 16 and 4 bytes.
inline double tq1_0(Block b, int i) {
  const int start = i < 160 ? 0 : i < 240 ? 32 : 48;
  const int run = i < 160 ? 32 : i < 240 ? 16 : 4;
  const int within = i - 5 * start;
  int fraction = b.byte(start + within % run);
  for (int digit = 0; digit < within / run; ++digit) fraction = fraction * 3 % 256;
  const int code = fraction * 3 / 256;
  return b.half(52) * (code - 1);
}

inline double mxfp4(Block b, int i) {
  return std::ldexp(four_bit_float(b.code(1, 4, 16, i)), b.byte(0) - 127);
}

// The scale is a float8e4m3fn without a sign. Byte 127 is 0 in place of NaN, and byte 255 is 480.
inline double nvfp4(Block b, int i) {
  const int byte = b.byte(i / 16);
  const double scale = byte == 127   ? 0
                       : byte == 255 ? 480
                                     : float_value(Element::Float8e4m3fn, byte % 128);
  return scale * four_bit_float(b.code(4, 4, 8, i));
}

struct Format {
  std::string_view name;
  double (*element)(Block, int);
};

inline constexpr auto kFormats = std::to_array<Format>(
    {{"gguf:q4_0", q4_0},     {"gguf:q4_1", q4_1},     {"gguf:q5_0", q5_0},   {"gguf:q5_1", q5_1},
     {"gguf:q8_0", q8_0},     {"gguf:q8_1", q8_1},     {"gguf:q2_k", q2_k},   {"gguf:q3_k", q3_k},
     {"gguf:q4_k", q4_k},     {"gguf:q5_k", q5_k},     {"gguf:q6_k", q6_k},   {"gguf:q8_k", q8_k},
     {"gguf:iq4_nl", iq4_nl}, {"gguf:iq4_xs", iq4_xs}, {"gguf:tq1_0", tq1_0}, {"gguf:tq2_0", tq2_0},
     {"gguf:mxfp4", mxfp4},   {"gguf:nvfp4", nvfp4},   {"gguf:q1_0", q1_0},   {"gguf:q2_0", q2_0}});

}  // namespace nnconform::kernels::onnx::packed
