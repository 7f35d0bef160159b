#pragma once

#include <algorithm>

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

// Calls convolve(patches, pixels) for one run of output pixels after another. Both are matrices
// with a row for each pixel.
template <template <class> class Args, class Real, class Convolve>
void for_each_run_of_patches(const Args<Real>& args, Convolve convolve) {
  constexpr Index kRun = 48;
  const Index in_image = args.out_height * args.out_width;
  auto pixels = args.output.matrix(args.N * in_image, args.O);
  Matrix<Real> patches;
  for (Index first = 0; first < pixels.rows(); first += kRun) {
    patches.resize(std::min(kRun, pixels.rows() - first), args.KH * args.KW * args.C);
    for (Index pixel = first; pixel < first + patches.rows(); ++pixel) {
      gather_patch(args, pixel / in_image, pixel % in_image / args.out_width,
                   pixel % args.out_width, patches.row(pixel - first));
    }
    convolve(patches, pixels.middleRows(first, patches.rows()));
  }
}

}  // namespace nnconform::kernels
