#pragma once

#include <span>

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

// The mathematics takes views, so that it knows nothing of how an op set orders its axes.
namespace nnconform::kernels::math {

// Where the elements of a tensor lie: index i of an axis is i strides on.
struct Layout {
  Extents shape;
  Extents strides;

  Index rank() const { return std::ssize(shape); }
  Index size() const { return element_count(shape); }

  // Only the axes from `first` up to `end`, or only the others.
  Layout only(Index first, Index end) const;
  Layout without(Index first, Index end) const;

  // Axis i of the result is axis order[i] of this layout.
  Layout reordered(const Extents& order) const;
  // Axis `from` becomes axis `to`, and the others keep their order.
  Layout with_axis_moved(Index from, Index to) const;
  // Repeats along the axes that are missing in front, and along those of extent 1.
  Layout repeated(const Extents& wanted) const;

  // Gives the offsets in row-major order, and then starts again.
  StridedWalk walk() const { return {shape, strides}; }
  Stretches stretches() const { return {shape, {strides}}; }
};

template <class T>
struct View : Layout {
  T* data = nullptr;

  // Of an image, which is [N, C, *S]: one channel of the pixel at this offset.
  T& channel(Index pixel, Index c) const { return data[pixel + c * strides[1]]; }

  // The part that has this index on the first axis, which stays, with extent 1.
  View at(Index index) const {
    View part = {*this, data + index * strides[0]};
    part.shape[0] = 1;
    return part;
  }

  View permuted(const Extents& order) const { return {reordered(order), data}; }
  View moved(Index from, Index to) const { return {with_axis_moved(from, to), data}; }
  View broadcast(const Extents& wanted) const { return {repeated(wanted), data}; }
  // Swaps the last two axes.
  View transposed() const { return moved(rank() - 1, rank() - 2); }
};

template <class Real>
using In = View<const Real>;
// A function writes every element of its result.
template <class Real>
using Out = View<Real>;

// Of elements that lie in row-major order.
template <class T>
View<T> view(T* data, const Extents& shape) {
  return {{shape, row_major_strides(shape)}, data};
}

// The view of an absent operand has no data.
template <class T>
View<T> view(const TensorRef<T>& tensor) {
  return tensor.present() ? view(tensor.begin(), tensor.shape()) : View<T>();
}

// Sees [N, *S, C] as [N, C, *S].
template <class T>
View<T> channels_first(const TensorRef<T>& tensor) {
  return view(tensor).moved(tensor.rank() - 1, 1);
}

// A copy of the elements in row-major order.
template <class Real>
Matrix<Real> to_matrix(const In<Real>& x, Index rows, Index columns) {
  Matrix<Real> matrix(rows, columns);
  Stretches walk = x.stretches();
  copy_walked(walk, x.data, matrix.data());
  return matrix;
}

}  // namespace nnconform::kernels::math
