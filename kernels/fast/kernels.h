#pragma once

#include "kernels/fast/shapes.h"
#include "kernels/stored.h"

// The heavy kernels on stored tensors. Each returns false, and leaves the work to the plain kernel,
// where it would not be right.
namespace nnconform::fast {

using kernels::StoredInput;
using kernels::StoredOutput;

// The operands of a sum of products.
struct Weighted {
  const StoredInput& input;
  const StoredInput& weights;
  const StoredInput& bias;
  const StoredOutput& output;
};

// A matrix for each batch, with the axis that is summed over last or first.
struct Factor {
  const StoredInput& tensor;
  bool depth_first;
};

bool multiply(const ProductShape& shape, const Weighted& operands);
bool multiply_batches(Index batches, const ProductShape& shape, const Factor& values,
                      const Factor& weights, const StoredOutput& output);
bool convolve(const Window& window, Index groups, const Weighted& operands);
bool depthwise(const Window& window, const Weighted& operands);
bool average(const Window& window, const StoredInput& input, const StoredOutput& output);
bool maximum(const Window& window, const StoredInput& input, const StoredOutput& output);
bool resample(const Grids& grids, const StoredInput& input, const StoredOutput& output);

// For `pack_weights`. Each does nothing unless the tensor is a constant.
void pack_filters(const StoredInput& weights, Index groups = 1);  // For `multiply` and `convolve`.
void pack_depthwise_filter(const StoredInput& weights);
void pack_factor(const Factor& weights);

template <class Args>
Window convolution_window(const Args& args) {
  return {
      args.N,
      {args.H, args.out_height, args.KH, args.stride_height, args.dilation_height, args.pad_top},
      {args.W, args.out_width, args.KW, args.stride_width, args.dilation_width, args.pad_left},
      args.C,
      args.O};
}

template <class Args>
Window pool_window(const Args& args) {
  return {args.N,
          {args.H, args.out_height, args.filter_height, args.stride_height, 1, args.pad_top},
          {args.W, args.out_width, args.filter_width, args.stride_width, 1, args.pad_left},
          args.C,
          args.C};
}

}  // namespace nnconform::fast
