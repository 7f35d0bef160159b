#pragma once

#include <algorithm>
#include <cstdint>

namespace nnconform {

// NNAPI's fused activation codes.
enum class FusedActivation : uint8_t { None, Relu, Relu1, Relu6 };

// NaN and, where the range is open, infinities pass through.
template <class Number>
Number activate(FusedActivation activation, Number value) {
  switch (activation) {
    case FusedActivation::Relu: return std::max<Number>(value, 0);
    case FusedActivation::Relu1: return std::clamp<Number>(value, -1, 1);
    case FusedActivation::Relu6: return std::clamp<Number>(value, 0, 6);
    default: return value;
  }
}

}  // namespace nnconform
