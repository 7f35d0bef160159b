#pragma once

#include "generated/nnapi/args/pad.h"
#include "kernels/common/place.h"

namespace nnconform::kernels {

inline void pad(const PadArgs& args) { place_inside(args.input, args.output, args.before); }

}  // namespace nnconform::kernels
