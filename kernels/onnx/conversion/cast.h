#pragma once

#include "generated/onnx/args/cast.h"
#include "kernels/onnx/conversion/convert.h"

namespace nnconform::kernels::onnx {

template <class Real>
void cast(const CastArgs<Real>& args) {
  convert<Real>(args);
}

}  // namespace nnconform::kernels::onnx
