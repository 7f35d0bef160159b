// MEAN and SOFTMAX, which first move their axes to where the operator wants them.
#include <numeric>

#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

// As [outer, reduced, inner]. Axes between the reduced ones join the inner ones.
Tensor with_axes_together(Operators& xnn, const Tensor& input, const Axes& axes) {
  Axes order(input.rank());
  std::iota(order.begin(), order.end(), 0);
  const uint32_t first = axes.front();
  const uint32_t last = first + axes.size();
  std::stable_partition(order.begin() + first, order.end(),
                        [&](uint32_t axis) { return std::ranges::binary_search(axes, axis); });
  const Tensor x = std::ranges::is_sorted(order) ? input : xnn.permute(input, order);
  return x.reshaped({x.count(0, first), x.count(first, last), x.count(last, x.rank())});
}

Tensor mean(Operators& xnn, const Operation& op) {
  const plan::Reduction reduction = plan::read_reduction(op);
  const Tensor x = with_axes_together(xnn, xnn.read(op.input("input")), reduction.axes);
  Tensor y = xnn.allocate(x.format, reduction.result);
  xnn.add(mean_call(x, y));
  return y;
}

// The operators have no beta, so it goes into the input or its scale.
Tensor softmax_of_rows(Operators& xnn, const Tensor& x, float beta, const Format& format) {
  Tensor y = xnn.allocate(format, x.extents);
  const size_t rows = x.count(0, x.rank() - 1);
  if (x.type() == kQU8) {
    xnn.add(softmax_call(XNN_OPERATOR(softmax_nc_qu8),
                         flattened(x.format.scale * beta, quantization(y)), rows, x, y));
    return y;
  }
  const Tensor scaled =
      beta == 1 ? x : in_float32(xnn, Arithmetic::Multiply, x, xnn.floats({beta}));
  xnn.add(softmax_call(XNN_OPERATOR(softmax_nc_f32), std::tuple(), rows, scaled, y));
  return y;
}

Tensor softmax(Operators& xnn, const Operation& op) {
  const Tensor x = xnn.read_for(std::set{kQU8}, op.input("input"));
  if (x.count() == 0) return xnn.allocate(result_format(x, op), x.extents);
  const uint32_t axis = op.input("input").wrap(op.integer("axis"));
  const Tensor lanes = x.reshaped({x.count(0, axis), x.extents[axis], x.count(axis + 1, x.rank())});
  const Tensor rows =
      softmax_of_rows(xnn, xnn.permute(lanes, {0, 2, 1}), op.real("beta"), result_format(x, op));
  return xnn.permute(rows, {0, 2, 1}).reshaped(x.extents);
}

}  // namespace

Translations reduction_translations() { return {{"MEAN", mean}, {"SOFTMAX", softmax}}; }

}  // namespace nnconform::engines::xnn
