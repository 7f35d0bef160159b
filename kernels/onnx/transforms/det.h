#pragma once

#include <Eigen/LU>

#include "generated/onnx/args/det.h"

namespace nnconform::kernels::onnx {

inline void det(const DetArgs& args) {
  for (Index i = 0; i < args.y.size(); ++i) {
    const Eigen::Map<const Matrix<double>> square(args.x.begin() + i * args.M * args.M, args.M,
                                                  args.M);
    args.y[i] = square.determinant();
  }
}

}  // namespace nnconform::kernels::onnx
