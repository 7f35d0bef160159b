#pragma once

#include <algorithm>
#include <cstdint>

namespace nnconform {

// NNAPI's fused activation codes.
enum class FusedActivation : uint8_t { None, Relu, Relu1, Relu6 };

// NaN and, where the range is open, infinities pass through.
inline double activate(FusedActivation activation, double value) {
  switch (activation) {
    case FusedActivation::Relu: return std::max(value, 0.0);
    case FusedActivation::Relu1: return std::clamp(value, -1.0, 1.0);
    case FusedActivation::Relu6: return std::clamp(value, 0.0, 6.0);
    default: return value;
  }
}

}  // namespace nnconform
