#pragma once

#include "generated/nnapi/args/reshape.h"

namespace nnconform::kernels {

inline void reshape(const ReshapeArgs& args) { args.output.flat() = args.input.flat(); }

}  // namespace nnconform::kernels
