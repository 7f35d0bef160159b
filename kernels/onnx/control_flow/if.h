#pragma once

#include "generated/onnx/args/if.h"
#include "kernels/common/results.h"

namespace nnconform::kernels::onnx {

inline void if_op(const IfArgs& args) {
  return_values((args.cond[0] != 0 ? args.then_branch : args.else_branch).run({}), args.results);
}

}  // namespace nnconform::kernels::onnx
