#pragma once

#include "generated/args/transpose_conv_2d.h"
#include "kernels/common/matrix_product.h"

namespace nnconform::kernels {

// Adds what input row i of image n sends through row u of the filter to output row y.
template <class Real>
void spread_input_row(const TransposeConv2dArgs<Real>& args, Index n, Index i, Index u, Index y) {
  const auto pixels = args.input.matrix(args.N * args.H * args.W, args.C);
  const auto filters = args.filter.matrix(args.O, args.KH * args.KW * args.C);
  Matrix<Real> sent(args.W, args.O);
  for (Index v = 0; v < args.KW; ++v) {
    sent.setZero();
    add_product<Real>(pixels.middleRows((n * args.H + i) * args.W, args.W),
                      filters.middleCols((u * args.KW + v) * args.C, args.C), sent);
    for (Index j = 0; j < args.W; ++j) {
      const Index x = j * args.stride_width + v - args.pad_left;
      if (x >= 0 && x < args.out_width) args.output.row(n, y, x) += sent.row(j).array();
    }
  }
}

// A pixel that no input reaches still gets the bias.
template <class Real>
void transpose_conv_2d(const TransposeConv2dArgs<Real>& args) {
  args.output.matrix(args.output.size() / args.O, args.O).rowwise() = args.bias.flat().matrix();
  for (Index n = 0; n < args.N; ++n) {
    for (Index i = 0; i < args.H; ++i) {
      for (Index u = 0; u < args.KH; ++u) {
        const Index y = i * args.stride_height + u - args.pad_top;
        if (y >= 0 && y < args.out_height) spread_input_row(args, n, i, u, y);
      }
    }
  }
}

}  // namespace nnconform::kernels
