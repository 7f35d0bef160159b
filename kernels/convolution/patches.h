#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels {

// The input cells that a filter covers at one output pixel, as [KH, KW, C]. Padding reads as 0.
template <class Args, class Patch>
void gather_patch(const Args& args, Index n, Index i, Index j, Patch patch) {
  for (Index u = 0; u < args.KH; ++u) {
    const Index y = i * args.stride_height - args.pad_top + u * args.dilation_height;
    for (Index v = 0; v < args.KW; ++v) {
      const Index x = j * args.stride_width - args.pad_left + v * args.dilation_width;
      auto cell = patch.segment((u * args.KW + v) * args.C, args.C);
      if (y >= 0 && y < args.H && x >= 0 && x < args.W) {
        cell = args.input.row(n, y, x).matrix();
      } else {
        cell.setZero();
      }
    }
  }
}

// Calls convolve(patches, pixels) for each row of the output. Both are matrices with a row for
// each pixel.
template <template <class> class Args, class Real, class Convolve>
void for_each_row_of_patches(const Args<Real>& args, Convolve convolve) {
  auto pixels = args.output.matrix(args.N * args.out_height * args.out_width, args.O);
  Matrix<Real> patches(args.out_width, args.KH * args.KW * args.C);
  for (Index n = 0; n < args.N; ++n) {
    for (Index i = 0; i < args.out_height; ++i) {
      for (Index j = 0; j < args.out_width; ++j) gather_patch(args, n, i, j, patches.row(j));
      convolve(patches,
               pixels.middleRows((n * args.out_height + i) * args.out_width, args.out_width));
    }
  }
}

}  // namespace nnconform::kernels
