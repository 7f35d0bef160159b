// What differs between XNNPACK's interfaces. The families are written for both. For each year,
// calls_YEAR.h has XNN_OPERATOR and a `..._call` for each kind of operator, and releases/YEAR.cpp
// defines the functions below.
#pragma once

#include "drivers/engines/xnnpack/operators.h"

#if NNCONFORM_XNNPACK_YEAR == 2024
#include "drivers/engines/xnnpack/calls_2024.h"
#else
#include "drivers/engines/xnnpack/calls_2022.h"
#endif

namespace nnconform::engines::xnn {

enum class Function {
  Abs,
  Exp,
  Floor,
  HardSwish,
  Log,
  Negate,
  Rsqrt,
  Sigmoid,
  Square,
  SquareRoot,
  Tanh,
  Truncate
};
enum class Arithmetic { Add, Divide, Maximum, Minimum, Multiply, Prelu, Subtract };

// These take the format of the result, and Binary also a range to clamp it to.
using Unary = std::function<Tensor(Operators&, const Tensor&, const Format&)>;
using Binary =
    std::function<Tensor(Operators&, const Tensor&, const Tensor&, const Format&, Range)>;
using UnaryByType = std::map<int32_t, Unary>;
using BinaryByType = std::map<int32_t, Binary>;

// Empty if the release has none. Otherwise there is one for float32.
UnaryByType operators_of(Function function);
BinaryByType operators_of(Arithmetic arithmetic);
UnaryByType elu_operators(float alpha);

Tensor clamped(Operators& xnn, const Tensor& x, Range range);
// One of the two formats is float32, and neither has a scale for each channel.
Tensor converted(Operators& xnn, const Tensor& x, const Format& format);
// Over the middle axis of three.
Call mean_call(const Tensor& x, const Tensor& y);

inline Tensor in_float32(Operators& xnn, Function function, const Tensor& x) {
  return operators_of(function).at(kF32)(xnn, x, {});
}

inline Tensor in_float32(Operators& xnn, Arithmetic arithmetic, const Tensor& a, const Tensor& b) {
  return operators_of(arithmetic).at(kF32)(xnn, a, b, {}, plan::range_of(Activation::None));
}

}  // namespace nnconform::engines::xnn
