#include "kernels/fast/matrices.h"

#include "kernels/common/broadcast.h"
#include "kernels/fast/sums.h"

namespace nnconform::fast {
namespace {

ProductShape product_shape(const StackShapes& shapes) {
  return {shapes.left.end()[-2], shapes.right.back(), shapes.left.back()};
}

// Steps through the indices of a tensor's elements as it is broadcast to a larger shape.
kernels::StridedWalk broadcast_walk(const Extents& shape, const Extents& to) {
  return {to, kernels::broadcast_strides(shape, to.size())};
}

// Calls multiply(rows, left, right, result) with the indices of three matrices, until that fails.
// Left matrices that share the only right one are taken as one.
template <class Multiply>
bool for_each_pair(const StackShapes& shapes, Multiply multiply) {
  const Index rows = product_shape(shapes).rows;
  const Extents lefts(shapes.left.begin(), shapes.left.end() - 2);
  const Extents rights(shapes.right.begin(), shapes.right.end() - 2);
  if (element_count(rights) == 1) return multiply(element_count(lefts) * rows, 0, 0, 0);
  Extents both(std::max(lefts.size(), rights.size()), 1);
  for (const Extents* each : {&lefts, &rights}) {
    for (Index i = 1; i <= std::ssize(*each); ++i) {
      both.end()[-i] = std::max(both.end()[-i], each->end()[-i]);
    }
  }
  auto left = broadcast_walk(lefts, both);
  auto right = broadcast_walk(rights, both);
  for (Index result = 0; result < element_count(both); ++result) {
    if (!multiply(rows, left.next(), right.next(), result)) return false;
  }
  return true;
}

std::optional<Filters> code_matrix(const Codes& right, Index columns, Index depth) {
  auto filters =
      filters_of(right, {right.tensor.data.data(), {columns, 1}, {1, 0}, {depth, columns}});
  if (filters && std::ssize(right.tensor.data) != columns * depth) filters->packed = nullptr;
  return filters;
}

}  // namespace

bool multiply_stacks(const StackShapes& shapes, const StoredInput& left, const StoredInput& right,
                     const StoredOutput& output) {
  const ProductShape shape = product_shape(shapes);
  return for_each_pair(shapes, [&](Index rows, Index i, Index j, Index result) {
    return sum_rows(rows, {floats_of(left) + i * rows * shape.depth},
                    filters_of({right, true}, j, shape.columns, shape.depth),
                    {reinterpret_cast<float*>(output.data) + result * rows * shape.columns});
  });
}

bool multiply_and_add(const Factor& left, const Factor& right, double alpha,
                      const StoredInput& addend, double beta, const StoredOutput& output) {
  const Index columns = output.shape.back();
  const Index depth = right.tensor.shape[right.depth_first ? 0 : 1];
  const Index count = element_count(output.shape);
  const Index rows = left.depth_first ? left.tensor.shape.back() : count / columns;
  const bool adds = addend.operand != nullptr && beta != 0;
  const bool is_bias = adds && alpha == 1 && beta == 1 && !addend.shape.empty() &&
                       addend.shape.back() == columns && element_count(addend.shape) == columns;
  if (!sum_batches(count / (rows * columns), {rows, columns, depth}, left, right,
                   {output.data, is_bias ? addend.data.data() : nullptr})) {
    return false;
  }
  const std::span results(reinterpret_cast<float*>(output.data), count);
  if (alpha != 1) {
    for (float& result : results) result *= static_cast<float>(alpha);
  }
  if (adds && !is_bias) {
    auto addends = broadcast_walk(addend.shape, output.shape);
    for (float& result : results)
      result += static_cast<float>(beta) * floats_of(addend)[addends.next()];
  }
  return true;
}

bool multiply_code_stacks(const StackShapes& shapes, const CodeProduct& product) {
  const ProductShape shape = product_shape(shapes);
  std::optional<Filters> filters = code_matrix(product.weights, shape.columns, shape.depth);
  const CodeOperands operands(product, shape.columns);
  if (!filters || !operands.suit_the_loops()) return false;
  const Index row_bytes = byte_size(product.output.operand->type, Extents{shape.columns});
  return for_each_pair(shapes, [&](Index rows, Index i, Index j, Index result) {
    filters->weights.data = product.weights.tensor.data.data() + j * shape.depth * shape.columns;
    return sum_rows(rows,
                    operands.source(product.input.tensor.data.data() + i * rows * shape.depth),
                    *filters, operands.sink(product.output.data + result * rows * row_bytes));
  });
}

void pack_code_matrix(const Codes& right) {
  const Extents& shape = right.tensor.shape;
  if (right.tensor.packed == nullptr || shape.size() < 2) return;
  if (const auto filters = code_matrix(right, shape.back(), shape.end()[-2])) pack_ahead(*filters);
}

}  // namespace nnconform::fast
