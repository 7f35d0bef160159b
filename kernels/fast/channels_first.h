#pragma once

#include <optional>

#include "kernels/fast/code_product.h"

// ONNX's convolutions and pools, whose images are [N, C, *S]. Each returns false, and leaves the
// work to the plain kernel, where it would not be right.
namespace nnconform::fast {

// For a spec that uses the fragment `onnx_window`. The window slides over `image`, and takes a step
// for each pixel of `steps`. Nothing if there are more than two spatial axes.
template <class Args>
std::optional<Window> window_between(const Args& args, const Extents& image, const Extents& steps) {
  if (args.axes > 2 || element_count(image) == 0 || element_count(steps) == 0) return std::nullopt;
  Window window = {image[0], {1, 1, 1}, {1, 1, 1}, args.x.shape[1], args.y.shape[1]};
  for (Index i = 0; i < args.axes; ++i) {
    // Products of these must not overflow.
    constexpr Index kMost = 1 << 24;
    if (args.taps[i] > kMost || args.strides[i] > kMost || args.spacing[i] > kMost)
      return std::nullopt;
    Slide& slide = i + 1 == args.axes ? window.across : window.down;
    slide = Slide{image[2 + i],    steps[2 + i],   args.taps[i], args.strides[i],
                  args.spacing[i], args.before[i], args.after[i]};
  }
  return window;
}

bool convolve_planes(const Window& window, Index groups, const Weighted& operands);
bool convolve_transposed(const Window& window, Index groups, const Weighted& operands);
bool average_of_planes(const Window& window, bool counts_padding, const StoredInput& input,
                       const StoredOutput& output);
bool maximum_of_planes(const Window& window, const StoredInput& input, const StoredOutput& output);

bool convolve_codes(const Window& window, Index groups, const CodeProduct& product);
void pack_code_filters(const Codes& filters, Index groups);

}  // namespace nnconform::fast
