#pragma once

#include "generated/onnx/args/compress.h"
#include "kernels/common/pick.h"
#include "kernels/onnx/indexing/addresses.h"

namespace nnconform::kernels::onnx {

template <class Real>
void compress(const CompressArgs<Real>& args) {
  Extents chosen;
  for (Index i = 0; i < args.K; ++i) {
    if (args.condition[i] != 0) chosen.push_back(i);
  }
  if (args.flattened) return gather_from(args.input, chosen, args.output);
  pick_slices(args.input, args.output, args.along, args.kept, [&](Index i) { return chosen[i]; });
}

}  // namespace nnconform::kernels::onnx
