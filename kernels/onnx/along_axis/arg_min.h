#pragma once

#include <functional>

#include "generated/onnx/args/arg_min.h"
#include "kernels/onnx/along_axis/winner.h"

namespace nnconform::kernels::onnx {

template <class Real>
void arg_min(const ArgMinArgs<Real>& args) {
  find_winners(args, std::less());
}

}  // namespace nnconform::kernels::onnx
