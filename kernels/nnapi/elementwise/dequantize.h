#pragma once

#include "generated/nnapi/args/dequantize.h"

namespace nnconform::kernels {

// The executor dequantizes every input, so only a copy is left to do.
inline void dequantize(const DequantizeArgs& args) { args.output.flat() = args.input.flat(); }

}  // namespace nnconform::kernels
