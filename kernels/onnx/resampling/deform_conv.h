#pragma once

#include <vector>

#include "generated/onnx/args/deform_conv.h"
#include "kernels/math/conv.h"
#include "kernels/onnx/resampling/filters.h"

namespace nnconform::kernels::onnx {

// What each tap reads for each result, as [N, C, taps, results].
inline std::vector<double> deformed_taps(const DeformConvArgs& args, Index taps, Index results) {
  std::vector<double> read(args.N * args.C * taps * results);
  const Index channels = args.C / args.offset_group;
  // Each run of channels that shares its offsets is an image of its own.
  Extents shape = args.x.shape();
  shape[0] *= args.offset_group;
  shape[1] = channels;
  const auto images = math::view(args.x.begin(), shape);
  StridedWalk tap(args.K, row_major_strides(args.K));
  StridedWalk step(args.steps, row_major_strides(args.steps));
  std::vector<math::Blend> blends(args.axes);
  for (Index row = 0; row < shape[0] * taps && channels > 0; ++row, tap.next()) {
    for (Index result = 0; result < results; ++result, step.next()) {
      for (Index i = 0; i < args.axes; ++i) {
        const math::Slide slide = {args.K[i], args.strides[i], args.dilations[i], args.pads[i]};
        const double position = static_cast<double>(slide.cell(step.index()[i], tap.index()[i])) +
                                args.offset[(row * args.axes + i) * results + result];
        blends[i] =
            Filter().around(position, [&](double cell) { return cell_or_none(cell, args.S[i]); });
      }
      double* pixel = &read[(row / taps * channels * taps + row % taps) * results + result];
      sample_pixel(images.at(row / taps), blends, pixel, taps * results);
      for (Index c = 0; c < channels && args.mask.present(); ++c) {
        pixel[c * taps * results] *= args.mask[row * results + result];
      }
    }
  }
  return read;
}

// With each tap of each channel as a channel of its own, this is a convolution of one tap.
inline void deform_conv(const DeformConvArgs& args) {
  const Index taps = element_count(args.K);
  const Index results = element_count(args.steps);
  const std::vector<double> read = deformed_taps(args, taps, results);
  math::conv(math::view(read.data(), {args.N, args.C * taps, results}),
             math::view(args.w.begin(), {args.M, args.products, 1}), math::view(args.bias), {{1}},
             args.group, math::view(args.y.begin(), {args.N, args.M, results}));
}

}  // namespace nnconform::kernels::onnx
