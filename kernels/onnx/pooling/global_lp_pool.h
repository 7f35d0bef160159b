#pragma once

#include "generated/onnx/args/global_lp_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/pooling/planes.h"

namespace nnconform::kernels::onnx {

template <class Real>
void global_lp_pool(const GlobalLpPoolArgs<Real>& args) {
  math::norm_pool(flat_planes(args.x), {{args.cells}}, static_cast<Real>(args.p),
                  flat_planes(args.y));
}

}  // namespace nnconform::kernels::onnx
