#pragma once

#include <cstring>
#include <string>

#include "generated/nnapi/args/lsh_projection.h"
#include "kernels/nnapi/lookup/fingerprint.h"

namespace nnconform::kernels {

// Hashes the seed, as a float32, followed by each row's bytes, and gives the weighted sum's sign.
inline bool projected_bit(const LshProjectionArgs& args, double seed) {
  const auto seed32 = static_cast<float>(seed);
  const size_t row_bytes = args.input.data.size() / args.N;
  std::string key(sizeof seed32 + row_bytes, '\0');
  std::memcpy(key.data(), &seed32, sizeof seed32);
  double score = 0;
  for (Index row = 0; row < args.N; ++row) {
    std::memcpy(&key[sizeof seed32], &args.input.data[row * row_bytes], row_bytes);
    const auto hash = static_cast<int64_t>(fingerprint::of(key));
    score += (args.weights.present() ? args.weights[row] : 1) * static_cast<double>(hash);
  }
  return score > 0;
}

inline void lsh_projection(const LshProjectionArgs& args) {
  const Index bits_per_output = args.dense ? 1 : args.B;
  for (Index i = 0; i < args.output.size(); ++i) {
    // Shifted past the bits, this start becomes the offset i * 2^B.
    auto packed = static_cast<uint32_t>(args.offset ? i : 0);
    for (Index bit = 0; bit < bits_per_output; ++bit) {
      packed =
          packed << 1U | (projected_bit(args, args.seeds[i * bits_per_output + bit]) ? 1U : 0U);
    }
    args.output[i] = static_cast<int32_t>(packed);
  }
}

}  // namespace nnconform::kernels
