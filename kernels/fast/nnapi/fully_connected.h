#pragma once

#include "generated/nnapi/args/fully_connected.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline bool run_fast(const FullyConnectedArgs<Stored>& args) {
  return fast::multiply({args.batches, args.U, args.K},
                        {args.input, args.weights, args.bias, args.output});
}

}  // namespace nnconform::kernels
