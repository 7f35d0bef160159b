#pragma once

#include "generated/onnx/args/global_average_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/pooling/planes.h"

namespace nnconform::kernels::onnx {

template <class Real>
void global_average_pool(const GlobalAveragePoolArgs<Real>& args) {
  math::average_pool(flat_planes(args.x), {{args.cells}}, math::Padding::Ignored,
                     flat_planes(args.y));
}

}  // namespace nnconform::kernels::onnx
