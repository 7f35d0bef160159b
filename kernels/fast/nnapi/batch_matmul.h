#pragma once

#include "generated/nnapi/args/batch_matmul.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline void pack_weights(const BatchMatmulArgs<Stored>& args) {
  fast::pack_factor({args.b, !args.transpose_b});
}

inline bool run_fast(const BatchMatmulArgs<Stored>& args) {
  const fast::ProductShape shape = {args.a_rows, args.b_columns, args.a_columns};
  return fast::multiply_batches(args.batches, shape, {args.a, args.transpose_a},
                                {args.b, !args.transpose_b}, args.output);
}

}  // namespace nnconform::kernels
