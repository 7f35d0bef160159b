#pragma once

#include <algorithm>

#include "generated/args/probe_pick.h"

namespace nnconform::kernels {

template <class Real>
void probe_pick(const ProbePickArgs<Real>& args) {
  for (Index k = 0; k < args.K; ++k) {
    const Index index = args.indices[k];
    const Index wrapped = ((index % args.N + args.offsets[k]) % args.N + args.N) % args.N;
    const Index near = std::clamp<Index>(index, -1000, args.N + 1000) + args.offsets[k];
    args.picked[k] =
        args.data[args.mode == "wrap" ? wrapped : std::clamp<Index>(near, 0, args.N - 1)];
  }
}

}  // namespace nnconform::kernels
