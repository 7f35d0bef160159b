#pragma once

#include "generated/args/conv_2d.h"
#include "kernels/common/matrix_product.h"
#include "kernels/convolution/patches.h"

namespace nnconform::kernels {

template <class Real>
void conv_2d(const Conv2dArgs<Real>& args) {
  const auto filters = args.filter.matrix(args.O, args.KH * args.KW * args.C);
  for_each_row_of_patches(args, [&](const Matrix<Real>& patches, auto pixels) {
    pixels.rowwise() = args.bias.flat().matrix();
    add_product<Real>(patches, filters, pixels);
  });
}

}  // namespace nnconform::kernels
