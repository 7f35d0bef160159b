#pragma once

#include <cstdint>
#include <string_view>

#include "bench/job.h"

namespace nnconform::bench {

// One layer of a network, on a square image with `same` padding. A dense one has `size` rows,
// and so has each of the kBatches products of a batched one, whose weights are an input.
struct Layer {
  enum class Kind : uint8_t { Convolution, Depthwise, Dense, Batched, AveragePool, MaxPool };
  static constexpr int64_t kBatches = 12;

  std::string_view name;
  Kind kind;
  int64_t size;
  int64_t channels;
  int64_t out_channels;
  int64_t taps = 1;
  int64_t stride = 1;

  int64_t out_size() const { return (size + stride - 1) / stride; }
  int64_t padding() const { return (out_size() - 1) * stride + taps - size; }
  int64_t before() const { return padding() / 2; }
  int64_t after() const { return padding() - before(); }
};

// In NNAPI's layouts and types. Both inputs and the output have one zero point. The weights, less
// theirs, fit int8.
struct LayerData {
  OperandType type;
  void* input;
  const void* weights;
  const void* bias;
  void* output;
  float scale;  // Of the input, and of the weights.
  float output_scale;
  int32_t zero_point;
  int32_t weights_zero_point;
};

// Does all that it can ahead of time, and runs on the calling thread.
using PeerJob = Job (*)(const Layer&, const LayerData&);

// Adds a benchmark for each layer and type that the peer `has`.
void add_peer(const std::string& name, const std::string& version, PeerJob make,
              bool (*has)(const Layer&, OperandType));

}  // namespace nnconform::bench
