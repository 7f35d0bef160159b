#pragma once

#include "generated/nnapi/args/quantize.h"

namespace nnconform::kernels {

// The executor quantizes every output, so only a copy is left to do.
inline void quantize(const QuantizeArgs& args) { args.output.flat() = args.input.flat(); }

}  // namespace nnconform::kernels
