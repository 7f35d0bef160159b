#pragma once

#include "generated/onnx/args/scatter.h"
#include "kernels/onnx/indexing/addresses.h"
#include "kernels/onnx/indexing/scatter_into.h"

namespace nnconform::kernels::onnx {

template <class Real>
void scatter(const ScatterArgs<Real>& args) {
  scatter_into(args, element_addresses(args), "none");
}

}  // namespace nnconform::kernels::onnx
