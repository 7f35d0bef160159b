#pragma once

#include "generated/onnx/args/trilu.h"

namespace nnconform::kernels::onnx {

template <class Real>
void trilu(const TriluArgs<Real>& args) {
  for (Index i = 0; i < args.input.size(); ++i) {
    const Index diagonal = i % args.C - i / args.C % args.R;
    const bool kept = args.upper != 0 ? diagonal >= args.diagonal : diagonal <= args.diagonal;
    if (kept) args.output[i] = args.input[i];
  }
}

}  // namespace nnconform::kernels::onnx
