#pragma once

#include <cmath>

#include "generated/onnx/args/dynamic_quantize_linear.h"

namespace nnconform::kernels::onnx {

// In float32, as the standard has it, since the scale's last digit can decide a code.
inline void dynamic_quantize_linear(const DynamicQuantizeLinearArgs& args) {
  float lowest = 0;
  float highest = 0;
  for (const double x : args.x) {
    lowest = std::fmin(lowest, static_cast<float>(x));
    highest = std::fmax(highest, static_cast<float>(x));
  }
  // Unlike std::clamp, this leaves no NaN for the conversion.
  const auto saturated = [](float code) { return std::fmin(std::fmax(code, 0.0F), 255.0F); };
  const float scale = highest == lowest ? 1 : (highest - lowest) / 255;
  const float zero = std::nearbyint(saturated(-lowest / scale));
  args.scale[0] = scale;
  args.zero_point[0] = static_cast<int32_t>(zero);
  for (Index i = 0; i < args.x.size(); ++i) {
    const float code = std::nearbyint(static_cast<float>(args.x[i]) / scale) + zero;
    args.y[i] = static_cast<int32_t>(saturated(code));
  }
}

}  // namespace nnconform::kernels::onnx
