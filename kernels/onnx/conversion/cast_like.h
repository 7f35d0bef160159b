#pragma once

#include "generated/onnx/args/cast_like.h"
#include "kernels/onnx/conversion/convert.h"

namespace nnconform::kernels::onnx {

template <class Real>
void cast_like(const CastLikeArgs<Real>& args) {
  convert<Real>(args);
}

}  // namespace nnconform::kernels::onnx
