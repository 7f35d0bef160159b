#pragma once

#include "generated/onnx/args/constant_of_shape.h"

namespace nnconform::kernels::onnx {

template <class Real>
void constant_of_shape(const ConstantOfShapeArgs<Real>& args) {
  if (args.value.present()) args.output.flat() = args.value[0];
}

}  // namespace nnconform::kernels::onnx
