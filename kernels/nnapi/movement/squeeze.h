#pragma once

#include "generated/nnapi/args/squeeze.h"

namespace nnconform::kernels {

inline void squeeze(const SqueezeArgs& args) { args.output.flat() = args.input.flat(); }

}  // namespace nnconform::kernels
