#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

#include "kernels/common/unary.h"
#include "kernels/onnx/integer_bits.h"

// What Cast and CastLike do. Storing a result rounds it to a float type.
namespace nnconform::kernels::onnx {

template <class Real>
Real to_power_of_two(Real x, std::string_view round_mode, bool saturates) {
  const ElementInfo& target = info(Element::Float8e8m0);
  if (std::isnan(x)) return x;
  const Real size = std::abs(x);
  if (!saturates && (size < target.lowest || size > target.highest)) return NAN;
  const auto within = static_cast<Real>(std::clamp<Wide>(size, target.lowest, target.highest));
  const Real below = std::ldexp(Real{1}, std::ilogb(within));
  if (round_mode == "down") return below;
  const bool goes_up = round_mode == "up" ? within > below : 2 * within >= 3 * below;
  return goes_up ? 2 * below : below;
}

template <class Real, class Args>
void convert(const Args& args) {
  const OperandType type = args.output.type();
  const ElementInfo& target = element_of(type);
  const bool has_bool =
      type == OperandType::TensorBool || args.input.type() == OperandType::TensorBool;
  const bool saturates = args.saturate != 0;
  for_each_element(args, [&](Real x) -> Real {
    if (has_bool) x = x != 0 ? 1 : 0;
    if (is_integer(type)) {
      // A float that does not fit has no defined result. ONNX's own tests expect 0.
      const bool fits = x > target.lowest - 1 && x < target.highest + 1;
      return fits || !is_float(args.input.type()) ? from_low_bits<Real>(type, low_bits(x)) : 0;
    }
    if (type == OperandType::TensorFloat8e8m0)
      return to_power_of_two(x, args.round_mode, saturates);
    if (target.bits > 8 || !saturates) return x;
    return static_cast<Real>(std::clamp<Wide>(x, target.lowest, target.highest));
  });
}

}  // namespace nnconform::kernels::onnx
