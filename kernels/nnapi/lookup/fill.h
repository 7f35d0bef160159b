#pragma once

#include "generated/nnapi/args/fill.h"

namespace nnconform::kernels {

inline void fill(const FillArgs& args) { args.output.flat() = args.value; }

}  // namespace nnconform::kernels
