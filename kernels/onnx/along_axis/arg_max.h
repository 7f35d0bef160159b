#pragma once

#include <functional>

#include "generated/onnx/args/arg_max.h"
#include "kernels/onnx/along_axis/winner.h"

namespace nnconform::kernels::onnx {

template <class Real>
void arg_max(const ArgMaxArgs<Real>& args) {
  find_winners(args, std::greater());
}

}  // namespace nnconform::kernels::onnx
