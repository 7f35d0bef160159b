#pragma once

#include "generated/nnapi/args/reverse.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void reverse(const ReverseArgs& args) {
  pick_along_axes(args.input, args.output, [&](Index axis, Index i) {
    return axis == args.axis[0] ? args.input.extent(axis) - 1 - i : i;
  });
}

}  // namespace nnconform::kernels
