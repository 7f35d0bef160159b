#pragma once

#include "generated/nnapi/args/mirror_pad.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void mirror_pad(const MirrorPadArgs& args) {
  pick_along_axes(args.input, args.output, [&](Index axis, Index padded) {
    const Index i = padded - args.before[axis];
    const Index extent = args.input.extent(axis);
    if (i < 0) return -1 - i + args.skipped;
    return i < extent ? i : 2 * extent - 1 - i - args.skipped;
  });
}

}  // namespace nnconform::kernels
