#pragma once

#include "generated/onnx/args/random_uniform.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

inline void random_uniform(const RandomUniformArgs& args) { fill_uniform(args); }

}  // namespace nnconform::kernels::onnx
