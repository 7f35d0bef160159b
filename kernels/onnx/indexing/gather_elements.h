#pragma once

#include "generated/onnx/args/gather_elements.h"
#include "kernels/onnx/indexing/addresses.h"

namespace nnconform::kernels::onnx {

template <class Real>
void gather_elements(const GatherElementsArgs<Real>& args) {
  gather_from(args.data, element_addresses(args), args.output);
}

}  // namespace nnconform::kernels::onnx
