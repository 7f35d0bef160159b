#pragma once

#include "generated/nnapi/args/fully_connected.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline void pack_weights(const FullyConnectedArgs<Stored>& args) {
  fast::pack_filters(args.weights);
}

inline bool run_fast(const FullyConnectedArgs<Stored>& args) {
  return fast::multiply({args.batches, args.U, args.K},
                        {args.input, args.weights, args.bias, args.output});
}

}  // namespace nnconform::kernels
