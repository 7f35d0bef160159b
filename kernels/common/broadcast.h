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
template <class In, class Out, class Formula>
void for_each_pair(Input<In> a, Input<In> b, Output<Out> output, Formula formula) {
  const Extents& shape = output.shape();
  StridedWalk in_a(shape, broadcast_strides(a.shape(), shape.size()));
  StridedWalk in_b(shape, broadcast_strides(b.shape(), shape.size()));
  for (Out& result : output) result = formula(a[in_a.next()], b[in_b.next()]);
}

// The same, where the operands have those names.
template <class Args, class Formula>
void for_each_pair(const Args& args, Formula formula) {
  for_each_pair(args.a, args.b, args.output, formula);
}

}  // namespace nnconform::kernels
