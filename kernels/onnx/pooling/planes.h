#pragma once

#include "kernels/math/window.h"

namespace nnconform::kernels::onnx {

// Sees an image with its spatial axes as one, so that a global pool has a window of one axis.
template <class T>
math::View<T> flat_planes(const TensorRef<T>& image) {
  const Index planes = image.extent(0) * image.extent(1);
  return math::view(image.begin(), {image.extent(0), image.extent(1), image.size() / planes});
}

}  // namespace nnconform::kernels::onnx
