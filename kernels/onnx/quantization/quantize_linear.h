#pragma once

#include <algorithm>
#include <cmath>

#include "generated/onnx/args/quantize_linear.h"
#include "kernels/onnx/quantization/granularity.h"
#include "kernels/onnx/type_numbers.h"
#include "model/floats.h"

namespace nnconform::kernels::onnx {

// Storing the result rounds it to a float type.
inline void quantize_linear(const QuantizeLinearArgs& args) {
  const Element precision =
      args.precision != 0 ? element_numbered(args.precision) : computed_in(args.scale.type());
  const auto rounded = [&](double value) { return rounded_to(precision, value); };
  const auto [lowest, highest] = stored_range(args.y.type());
  const bool whole = is_integer(args.y.type());
  const bool saturates = args.saturate != 0 || element_of(args.y.type()).specials == Specials::None;
  const auto index_of = scale_indices(args);
  for (Index i = 0; i < args.x.size(); ++i) {
    const double quotient = rounded(rounded(args.x[i]) / rounded(args.scale[index_of(i)]));
    const double zero = args.zero_point.present() ? args.zero_point[index_of(i)] : 0;
    const double y = (whole ? std::nearbyint(quotient) : quotient) + zero;
    args.y[i] = saturates ? std::clamp(y, lowest, highest) : y;
  }
}

}  // namespace nnconform::kernels::onnx
