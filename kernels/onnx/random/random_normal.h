#pragma once

#include "generated/onnx/args/random_normal.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

inline void random_normal(const RandomNormalArgs& args) { fill_normal(args); }

}  // namespace nnconform::kernels::onnx
