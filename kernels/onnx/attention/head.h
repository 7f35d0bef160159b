#pragma once

#include <type_traits>

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// The [length, width] matrix of one head of a tensor that is [batch, heads, length, width], or
// [batch, length, heads * width].
template <class T>
auto head_of(const TensorRef<T>& tensor, Index heads, Index batch, Index head) {
  using Plain = Matrix<std::remove_const_t<T>>;
  using Map = Eigen::Map<std::conditional_t<std::is_const_v<T>, const Plain, Plain>,
                         Eigen::Unaligned, Eigen::OuterStride<>>;
  const bool packed = tensor.rank() == 3;
  const Index length = tensor.extent(-2);
  const Index width = tensor.extent(-1) / (packed ? heads : 1);
  const Index first = batch * heads * length * width + head * width * (packed ? 1 : length);
  return Map(tensor.begin() + (length > 0 ? first : 0), length, width,
             Eigen::OuterStride<>(tensor.extent(-1)));
}

}  // namespace nnconform::kernels::onnx
