// Reads every form of the pools and convolutions into one, with explicit padding.
#pragma once

#include "drivers/engines/common/operation.h"

namespace nnconform::engines {

struct WindowAxis {
  int32_t size = 1;
  int32_t stride = 1;
  int32_t dilation = 1;
  int32_t pad_before = 0;
  int32_t pad_after = 0;  // Negative where a transposed convolution lengthens its output.
};

struct Window {
  WindowAxis height;
  WindowAxis width;
  Activation activation = Activation::None;
  bool nchw = false;
  int32_t depth_multiplier = 1;  // Of DEPTHWISE_CONV_2D.
  int32_t groups = 1;            // Of GROUPED_CONV_2D.
};

// The positions of an image's dimensions.
struct ImageAxes {
  uint32_t height;
  uint32_t width;
  uint32_t channels;
};

constexpr ImageAxes image_axes(bool nchw) { return nchw ? ImageAxes{2, 3, 1} : ImageAxes{1, 2, 3}; }

Window read_pool(const Operation& op);
Window read_convolution(const Operation& op);
Window read_depthwise_convolution(const Operation& op);
Window read_grouped_convolution(const Operation& op);
Window read_transposed_convolution(const Operation& op);

}  // namespace nnconform::engines
