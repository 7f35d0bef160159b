#pragma once

#include "generated/args/conv_2d.h"
#include "kernels/common/matrix_product.h"
#include "kernels/convolution/patches.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

template <class Real>
void conv_2d(const Conv2dArgs<Real>& args) {
  const auto filters = args.filter.matrix(args.O, args.KH * args.KW * args.C);
  for_each_run_of_patches(args, [&](const Matrix<Real>& patches, auto pixels) {
    pixels.rowwise() = args.bias.flat().matrix();
    add_product<Real>(patches, filters, pixels);
  });
}

inline bool run_fast(const Conv2dArgs<Stored>& args) {
  return fast::convolve(fast::convolution_window(args), 1,
                        {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
