#pragma once

#include "generated/onnx/args/reverse_sequence.h"
#include "kernels/common/strided.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reverse_sequence(const ReverseSequenceArgs<Real>& args) {
  const Extents strides = row_major_strides(args.input.shape());
  StridedWalk walk(args.input.shape(), strides);
  for (Real& value : args.y) {
    const Index length = args.sequence_lens[walk.index()[args.batch_axis]];
    const Index step = walk.index()[args.time_axis];
    const Index source = step < length ? length - 1 - step : step;
    value = args.input[walk.next() + (source - step) * strides[args.time_axis]];
  }
}

}  // namespace nnconform::kernels::onnx
