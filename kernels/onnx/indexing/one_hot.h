#pragma once

#include <cmath>

#include "generated/onnx/args/one_hot.h"

namespace nnconform::kernels::onnx {

template <class Real>
void one_hot(const OneHotArgs<Real>& args) {
  args.output.flat() = args.values[0];
  const auto classes = static_cast<Real>(args.classes);
  for (Index i = 0; i < args.indices.size(); ++i) {
    Real index = std::trunc(args.indices[i]);
    if (index < 0 && args.version >= 11) index += classes;
    if (!(index >= 0 && index < classes)) continue;
    const Index row = i / args.inner * args.classes + static_cast<Index>(index);
    args.output[row * args.inner + i % args.inner] = args.values[1];
  }
}

}  // namespace nnconform::kernels::onnx
