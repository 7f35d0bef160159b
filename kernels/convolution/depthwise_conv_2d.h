#pragma once

#include "generated/args/depthwise_conv_2d.h"
#include "kernels/convolution/patches.h"

namespace nnconform::kernels {

// Columns a, b become a, a, b, b.
template <class Real>
Matrix<Real> repeat_each_column(const Matrix<Real>& values, Index times) {
  Matrix<Real> repeated(values.rows(), values.cols() * times);
  for (Index copy = 0; copy < times; ++copy) {
    for (Index i = 0; i < values.size(); ++i) repeated(i * times + copy) = values(i);
  }
  return repeated;
}

// Output channel o reads only input channel o / depth_multiplier.
template <class Real>
void depthwise_conv_2d(const DepthwiseConv2dArgs<Real>& args) {
  const auto taps = args.filter.matrix(args.KH * args.KW, args.O);
  for_each_row_of_patches(args, [&](const Matrix<Real>& patches, auto pixels) {
    const Matrix<Real> cells = repeat_each_column(patches, args.depth_multiplier);
    pixels.rowwise() = args.bias.flat().matrix();
    for (Index tap = 0; tap < taps.rows(); ++tap) {
      pixels += cells.middleCols(tap * args.O, args.O) * taps.row(tap).asDiagonal();
    }
  });
}

}  // namespace nnconform::kernels
