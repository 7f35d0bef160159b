#pragma once

#include "generated/args/example_matmul_int4.h"

namespace nnconform::kernels {

inline void example_matmul_int4(const ExampleMatmulInt4Args& args) {
  constexpr Index kBlock = 16;
  for (Index n = 0; n < args.N; ++n) {
    for (Index k = 0; k < args.K; ++k) {
      const int32_t code = args.codes(n, k / kBlock, k % kBlock / 2);
      const double weight = ((k % 2 == 0 ? code % 16 : code / 16) - 8) * args.scales(n, k / kBlock);
      for (Index m = 0; m < args.M; ++m) args.output(m, n) += args.input(m, k) * weight;
    }
  }
}

}  // namespace nnconform::kernels
