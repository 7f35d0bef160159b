#pragma once

#include <type_traits>

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// The elements of a tensor whose indices differ only along one axis.
template <class T>
using Lane =
    Eigen::Map<std::conditional_t<std::is_const_v<T>, const Row<std::remove_const_t<T>>, Row<T>>,
               Eigen::Unaligned, Eigen::InnerStride<>>;

// Calls visit with one lane of each tensor, for every lane of `shape`, which is not empty. The
// tensors have that shape, except that each may have its own extent along the axis.
template <class Visit, class... Elements>
void for_each_lane_of(const Extents& shape, Index axis, Visit visit,
                      const TensorRef<Elements>&... tensors) {
  const Index stride = row_major_strides(shape)[axis];
  const Index lanes = element_count(shape) / shape[axis];
  for (Index i = 0; i < lanes; ++i) {
    const auto lane = [&]<class T>(const TensorRef<T>& tensor) {
      const Index length = tensor.size() / lanes;
      const Index first = i / stride * length * stride + i % stride;
      return Lane<T>(&tensor[first], length, Eigen::InnerStride<>(stride));
    };
    visit(lane(tensors)...);
  }
}

// Calls visit(input lane, output lane), for a spec that uses the fragment `lane_axis`.
template <class Args, class Visit>
void for_each_lane(const Args& args, Visit visit) {
  for_each_lane_of(args.input.shape(), args.lane_axis, visit, args.input, args.output);
}

}  // namespace nnconform::kernels
