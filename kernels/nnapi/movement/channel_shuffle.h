#pragma once

#include "generated/nnapi/args/channel_shuffle.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void channel_shuffle(const ChannelShuffleArgs& args) {
  pick_along_axes(args.input, args.output, [&](Index axis, Index i) {
    return axis == args.dim ? i % args.groups * args.group_size + i / args.groups : i;
  });
}

}  // namespace nnconform::kernels
