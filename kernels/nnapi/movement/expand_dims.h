#pragma once

#include "generated/nnapi/args/expand_dims.h"

namespace nnconform::kernels {

inline void expand_dims(const ExpandDimsArgs& args) { args.output.flat() = args.input.flat(); }

}  // namespace nnconform::kernels
