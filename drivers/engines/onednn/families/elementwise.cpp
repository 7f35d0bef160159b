// Arithmetic, comparisons, logic, activations and CAST.
#include <algorithm>

#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

Translation function(Algorithm algorithm, float alpha = 0, float beta = 0) {
  return [=](Primitives& dnn, const Operation& op) {
    return eltwise(dnn, algorithm, dnn.read_wide(op.input("input")), alpha, beta);
  };
}

Translation clamp(Activation activation) {
  return [=](Primitives& dnn, const Operation& op) {
    return activated(dnn, dnn.read_wide(op.input("input")), activation);
  };
}

Tensor read_number(Primitives& dnn, const Operand& operand) {
  return operand.type() == NNC_TENSOR_BOOL8 ? truth_of(dnn, operand) : dnn.read_wide(operand);
}

Translation of_two(Algorithm algorithm) {
  return [=](Primitives& dnn, const Operation& op) {
    const Tensor y =
        binary(dnn, algorithm, read_number(dnn, op.input("a")), read_number(dnn, op.input("b")));
    return op.takes("activation") ? activated(dnn, y, op.input("activation").as_activation()) : y;
  };
}

Tensor logical_not(Primitives& dnn, const Operation& op) {
  return binary(dnn, Algorithm::binary_eq, dnn.read_wide(op.input("input")), dnn.floats({0}));
}

Tensor absolute(Primitives& dnn, const Operation& op) {
  if (op.input("input").type() == NNC_TENSOR_INT32)
    throw Unsupported("oneDNN has it only for floats");
  return eltwise(dnn, Algorithm::eltwise_abs, dnn.read_wide(op.input("input")));
}

Tensor elu(Primitives& dnn, const Operation& op) {
  return eltwise(dnn, Algorithm::eltwise_elu, dnn.read_wide(op.input("input")), op.real("alpha"));
}

Tensor rsqrt(Primitives& dnn, const Operation& op) {
  Tensor x = dnn.read_wide(op.input("input"));
  // A negative code gives the largest result, as zero does.
  if (op.input("input").scale() != 0) x = binary(dnn, Algorithm::binary_max, x, dnn.floats({0}));
  // A power of -0.5 would differ at -0 and at minus infinity.
  return eltwise(dnn, Algorithm::eltwise_pow, eltwise(dnn, Algorithm::eltwise_sqrt, x), 1, -1);
}

Tensor power(Primitives& dnn, const Operation& op) {
  const Operand exponent = op.input("exponent");
  if (element_count(exponent.extents()) != 1) exponent.refuse("has more than one exponent");
  const Tensor x = dnn.read_wide(op.input("base"));
  return eltwise(dnn, Algorithm::eltwise_pow, x.with_rank(std::max(x.rank(), exponent.rank())), 1,
                 exponent.as_float());
}

Tensor prelu(Primitives& dnn, const Operation& op) {
  Tensor x = dnn.read_wide(op.input("input"));
  const Tensor given = dnn.read_wide(op.input("alpha"));
  const Extents extents = plan::broadcast_extents(x, given);
  constexpr size_t kMostAxes = 5;
  if (extents.size() > kMostAxes) throw Unsupported("oneDNN's primitive takes at most 5 axes");
  // The primitive broadcasts only the slopes.
  if (x.count() != element_count(extents)) {
    x = binary(dnn, Algorithm::binary_add, x, dnn.filled({}, extents, 0));
  }
  x = x.reshaped(extents);
  const Tensor slopes = given.with_rank(x.rank());
  Tensor y = dnn.allocate({}, extents);
  dnn.add<dnnl::prelu_forward>(
      flattened(kInference, layout_of(x), layout_of(slopes), result_like(x)),
      {{DNNL_ARG_SRC, x}, {DNNL_ARG_WEIGHTS, slopes}}, {{DNNL_ARG_DST, y}});
  return y;
}

// oneDNN rounds only to nearest. That is one too many where it is above the input.
Tensor rounded_down(Primitives& dnn, const Tensor& x) {
  const Tensor nearest = eltwise(dnn, Algorithm::eltwise_round, x);
  return binary(dnn, Algorithm::binary_sub, nearest, binary(dnn, Algorithm::binary_gt, nearest, x));
}

Tensor round_down(Primitives& dnn, const Operation& op) {
  return rounded_down(dnn, dnn.read_wide(op.input("input")));
}

Tensor truncated(Primitives& dnn, const Tensor& x) {
  const auto positive_part = [&](const Tensor& signed_values) {
    return rounded_down(dnn, activated(dnn, signed_values, Activation::Relu));
  };
  return binary(dnn, Algorithm::binary_sub, positive_part(x),
                positive_part(eltwise(dnn, Algorithm::eltwise_linear, x, -1)));
}

// Codes stand for themselves, and a fraction is dropped.
Tensor cast(Primitives& dnn, const Operation& op) {
  const Tensor x = dnn.read(op.input("input"));
  const Format format = plan::format_of(op.output());
  if (x.type() == format.type) return dnn.copy(x).viewed_as(format);
  Tensor wide = dnn.convert(x.viewed_as(x.format.unscaled()), {});
  if (x.format.is_float() && !format.is_float()) wide = truncated(dnn, wide);
  return dnn.convert(wide, format.unscaled()).viewed_as(format);
}

}  // namespace

Tensor eltwise(Primitives& dnn, Algorithm algorithm, const Tensor& x, float alpha, float beta) {
  Tensor y = dnn.allocate(x.format, x.extents);
  dnn.add<dnnl::eltwise_forward>(
      flattened(kInference, algorithm, layout_of(x), result_like(x), alpha, beta),
      {{DNNL_ARG_SRC, x}}, {{DNNL_ARG_DST, y}});
  return y;
}

Tensor binary(Primitives& dnn, Algorithm algorithm, const Tensor& a, const Tensor& b) {
  Tensor y = dnn.allocate(a.format, plan::broadcast_extents(a, b));
  const Argument first(DNNL_ARG_SRC_0, a.with_rank(y.rank()));
  const Argument second(DNNL_ARG_SRC_1, b.with_rank(y.rank()));
  if (y.count() == 0) return y;  // Its broadcasting takes no extent of 0.
  dnn.add<dnnl::binary>(flattened(algorithm, first.layout, second.layout, layout_of(y)),
                        {first, second}, {{DNNL_ARG_DST, y}});
  return y;
}

Tensor activated(Primitives& dnn, const Tensor& x, Activation activation) {
  if (activation == Activation::None) return x;
  if (activation == Activation::Relu) return eltwise(dnn, Algorithm::eltwise_relu, x);
  const plan::Range range = plan::range_of(activation);
  return eltwise(dnn, Algorithm::eltwise_clip, x, range.low, range.high);
}

Tensor truth_of(Primitives& dnn, const Operand& operand) {
  return eltwise(dnn, Algorithm::eltwise_clip, dnn.read_wide(operand), 0, 1);
}

Translations elementwise_translations() {
  using enum dnnl::algorithm;
  return {
      {"ADD", of_two(binary_add)},
      {"DIV", of_two(binary_div)},
      {"MAXIMUM", of_two(binary_max)},
      {"MINIMUM", of_two(binary_min)},
      {"MUL", of_two(binary_mul)},
      {"POW", power},
      {"PRELU", prelu},
      {"SUB", of_two(binary_sub)},

      {"EQUAL", of_two(binary_eq)},
      {"GREATER", of_two(binary_gt)},
      {"GREATER_EQUAL", of_two(binary_ge)},
      {"LESS", of_two(binary_lt)},
      {"LESS_EQUAL", of_two(binary_le)},
      {"NOT_EQUAL", of_two(binary_ne)},

      {"LOGICAL_AND", of_two(binary_min)},
      {"LOGICAL_NOT", logical_not},
      {"LOGICAL_OR", of_two(binary_max)},

      {"ABS", absolute},
      {"CAST", cast},
      {"EXP", function(eltwise_exp)},
      {"FLOOR", round_down},
      {"LOG", function(eltwise_log)},
      {"NEG", function(eltwise_linear, -1, -0.0F)},  // Adding +0 would turn -0 into +0.
      {"RSQRT", rsqrt},
      {"SQRT", function(eltwise_sqrt)},

      {"ELU", elu},
      {"HARD_SWISH", function(eltwise_hardswish, 1.0F / 6, 0.5F)},
      {"LOGISTIC", function(eltwise_logistic)},
      {"RELU", clamp(Activation::Relu)},
      {"RELU1", clamp(Activation::Relu1)},
      {"RELU6", clamp(Activation::Relu6)},
      {"TANH", function(eltwise_tanh)},
  };
}

}  // namespace nnconform::engines::dnn
