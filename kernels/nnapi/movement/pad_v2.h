#pragma once

#include "generated/nnapi/args/pad_v2.h"
#include "kernels/common/place.h"

namespace nnconform::kernels {

inline void pad_v2(const PadV2Args& args) {
  args.output.flat() = args.pad_value;
  place_inside(args.input, args.output, args.before);
}

}  // namespace nnconform::kernels
