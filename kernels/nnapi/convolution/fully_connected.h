#pragma once

#include "generated/nnapi/args/fully_connected.h"
#include "kernels/common/matrix_product.h"

namespace nnconform::kernels {

template <class Real>
void fully_connected(const FullyConnectedArgs<Real>& args) {
  auto output = args.output.matrix();
  output.rowwise() = args.bias.flat().matrix();
  add_product<Real>(args.input.matrix(args.batches, args.K), args.weights.matrix(), output);
}

}  // namespace nnconform::kernels
