#pragma once

#include <cstdint>
#include <string_view>

#include "bench/job.h"

namespace nnconform::bench {

// One layer of a network, on a square image with `same` padding. A dense one has `size` rows.
struct Layer {
  enum class Kind : uint8_t { Convolution, Depthwise, Dense, AveragePool, MaxPool };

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

// In NNAPI's layouts.
struct LayerData {
  float* input;
  const float* weights;
  const float* bias;
  float* output;
};

// Each does all that it can ahead of time, and runs on the calling thread.
Job xnnpack_job(const Layer& layer, const LayerData& data);
Job onednn_job(const Layer& layer, const LayerData& data);

}  // namespace nnconform::bench
