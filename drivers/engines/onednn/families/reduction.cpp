// MEAN, the REDUCE operations and L2_NORMALIZATION.
#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

Tensor reduced(Primitives& dnn, Algorithm algorithm, const Tensor& x, const Extents& kept) {
  // The primitive refuses to reduce nothing.
  if (kept == x.extents) return dnn.copy(x);
  Tensor y = dnn.allocate(x.format, kept);
  dnn.add<dnnl::reduction>(flattened(algorithm, layout_of(x), layout_of(y), 0.0F, 0.0F),
                           {{DNNL_ARG_SRC, x}}, {{DNNL_ARG_DST, y}});
  return y;
}

// Codes are reduced as they are, as the result has the input's quantization.
Translation reduce(Algorithm algorithm) {
  return [=](Primitives& dnn, const Operation& op) {
    const plan::Reduction reduction = plan::read_reduction(op);
    const Operand input = op.input("input");
    const Tensor x = input.type() == NNC_TENSOR_FLOAT16 ? dnn.read_wide(input) : dnn.read(input);
    return reduced(dnn, algorithm, x, reduction.kept).reshaped(reduction.result);
  };
}

Tensor l2_normalization(Primitives& dnn, const Operation& op) {
  constexpr float kSmallestNorm = 1e-6F;
  const Tensor x = dnn.read_wide(op.input("input"));
  Extents kept = x.extents;
  kept[op.input("input").wrap(op.integer("axis"))] = 1;
  const Tensor sum =
      reduced(dnn, Algorithm::reduction_sum, eltwise(dnn, Algorithm::eltwise_square, x), kept);
  const Tensor norm = binary(dnn, Algorithm::binary_max, eltwise(dnn, Algorithm::eltwise_sqrt, sum),
                             dnn.floats({kSmallestNorm}));
  return binary(dnn, Algorithm::binary_div, x, norm);
}

}  // namespace

Translations reduction_translations() {
  return {
      {"L2_NORMALIZATION", l2_normalization},
      {"MEAN", reduce(Algorithm::reduction_mean)},
      {"REDUCE_ALL", reduce(Algorithm::reduction_min)},
      {"REDUCE_ANY", reduce(Algorithm::reduction_max)},
      {"REDUCE_MAX", reduce(Algorithm::reduction_max)},
      {"REDUCE_MIN", reduce(Algorithm::reduction_min)},
      {"REDUCE_PROD", reduce(Algorithm::reduction_mul)},
      {"REDUCE_SUM", reduce(Algorithm::reduction_sum)},
  };
}

}  // namespace nnconform::engines::dnn
