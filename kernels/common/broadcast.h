#pragma once

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// output = formula(a, b), element by element.
template <class In, class Out, class Formula>
void for_each_pair(Input<In> a, Input<In> b, Output<Out> output, Formula formula) {
  const Extents& shape = output.shape();
  Stretches walk(shape, {broadcast_strides(a.shape(), shape.size()),
                         broadcast_strides(b.shape(), shape.size())});
  while (walk.next()) {
    const Stretch in_a = walk.in(0);
    const Stretch in_b = walk.in(1);
    Out* results = &output[walk.first()];
    for (Index i = 0; i < walk.length(); ++i) results[i] = formula(a[in_a[i]], b[in_b[i]]);
  }
}

// The same, where the operands have those names.
template <class Args, class Formula>
void for_each_pair(const Args& args, Formula formula) {
  for_each_pair(args.a, args.b, args.output, formula);
}

}  // namespace nnconform::kernels
