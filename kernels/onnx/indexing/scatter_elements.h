#pragma once

#include "generated/onnx/args/scatter_elements.h"
#include "kernels/onnx/indexing/addresses.h"
#include "kernels/onnx/indexing/scatter_into.h"

namespace nnconform::kernels::onnx {

template <class Real>
void scatter_elements(const ScatterElementsArgs<Real>& args) {
  scatter_into(args, element_addresses(args), args.reduction);
}

}  // namespace nnconform::kernels::onnx
