#pragma once

#include "generated/onnx/args/global_max_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/pooling/planes.h"

namespace nnconform::kernels::onnx {

inline void global_max_pool(const GlobalMaxPoolArgs& args) {
  math::max_pool(flat_planes(args.x), {{args.cells}}, flat_planes(args.y));
}

}  // namespace nnconform::kernels::onnx
