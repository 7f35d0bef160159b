#pragma once

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// Strides that read a tensor as if it had the broadcast shape: 0 wherever it is repeated.
inline Extents broadcast_strides(const Extents& shape, size_t broadcast_rank) {
  Extents strides = row_major_strides(shape);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 1) strides[axis] = 0;
  }
  strides.insert(strides.begin(), broadcast_rank - shape.size(), 0);
  return strides;
}

// output = formula(a, b), element by element.
template <class Args, class Formula>
void for_each_pair(const Args& args, Formula formula) {
  const Extents& shape = args.output.shape();
  StridedWalk a(shape, broadcast_strides(args.a.shape(), shape.size()));
  StridedWalk b(shape, broadcast_strides(args.b.shape(), shape.size()));
  for (auto& result : args.output) result = formula(args.a[a.next()], args.b[b.next()]);
}

}  // namespace nnconform::kernels
