// The shapes of results, and the changes of layout around an operator.
#pragma once

#include "drivers/engines/common/plan/builder.h"
#include "drivers/engines/common/window.h"

namespace nnconform::engines::plan {

Extents broadcast_extents(const Tensor& first, const Tensor& second);
Extents permuted_extents(const Extents& extents, const Axes& order);
Extents concatenated_extents(const std::vector<Tensor>& parts, uint32_t axis);

// These take and give extents in the layout that the window or the operation states.
Extents windowed_extents(Extents image, const Window& window, uint32_t channels);
Extents transposed_extents(Extents image, const Window& window, uint32_t channels);
Extents resized_extents(const Operation& op);

// Of MEAN and the REDUCE operations.
struct Reduction {
  Axes axes;       // Ascending, without repeats.
  Extents kept;    // With 1 on each of those axes.
  Extents result;  // As the operation gives it.
};
Reduction read_reduction(const Operation& op);

Tensor to_nhwc(Builder& builder, const Tensor& image, bool nchw);
Tensor from_nhwc(Builder& builder, const Tensor& image, bool nchw);

// Engines lengthen the output of a transposed convolution by less than one stride. For more, this
// appends zeros to the image, and raises the window's padding to match.
Tensor lengthen_for_transposed(Builder& builder, const Tensor& image, Window& window);

}  // namespace nnconform::engines::plan
