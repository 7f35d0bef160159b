#pragma once

#include <cmath>

#include "generated/onnx/args/mel_weight_matrix.h"
#include "kernels/onnx/signal/cosine_window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void mel_weight_matrix(const MelWeightMatrixArgs<Real>& args) {
  const Index bands = args.output.extent(1);
  const double lowest = args.lower_edge[0];
  const double growth = (700 + static_cast<double>(args.upper_edge[0])) / (700 + lowest);
  // Equal steps in mel multiply 700 + hertz by equal factors.
  const auto corner = [&](Index i) {
    const double share = static_cast<double>(i) / static_cast<double>(bands + 2);
    const double hertz = (700 + lowest) * std::pow(growth, share) - 700;
    return std::floor(hertz * (args.dft_length[0] + 1.0) / args.sample_rate[0]);
  };
  for (Index band = 0; band < bands; ++band) {
    const double left = corner(band);
    const double peak = corner(band + 1);
    const double right = corner(band + 2);
    for (Index bin = 0; bin < args.output.extent(0); ++bin) {
      const auto at = static_cast<double>(bin);
      const double foot = at < peak ? left : right;
      const double weight = at == peak                ? 1
                            : left < at && at < right ? (at - foot) / (peak - foot)
                                                      : 0;
      put_weight(args.output, bin * bands + band, weight);
    }
  }
}

}  // namespace nnconform::kernels::onnx
