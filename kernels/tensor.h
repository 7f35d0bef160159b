#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <type_traits>
#include <vector>

#include <Eigen/Core>

#include "kernels/fence.h"
#include "kernels/stored.h"
#include "model/model.h"

// What a kernel sees of its operands: row-major, NHWC and decoded. See docs/reference/kernels.md.
namespace nnconform::kernels {

using Index = int64_t;

template <class T>
using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
template <class T>
using Row = Eigen::Array<T, 1, Eigen::Dynamic>;

template <class T>
struct Buffer {
  Extents shape;
  std::vector<T> values;
  bool present = false;
  OperandType type = OperandType::TensorFloat32;
  Fence* fence = nullptr;  // If there is one, it holds the values while the kernel runs.
};

// A handle to a buffer, so a const handle to an output can still write it.
template <class T>
class TensorRef {
 public:
  using Element = std::remove_const_t<T>;

  explicit TensorRef(Buffer<Element>& buffer) : buffer_(&buffer) {}

  // False for an optional input without a value, and for an operand that the form does not list.
  bool present() const { return buffer_->present; }

  // How its elements are stored, for a formula that depends on that.
  OperandType type() const { return buffer_->type; }

  const Extents& shape() const { return buffer_->shape; }
  Index rank() const { return std::ssize(shape()); }
  Index extent(Index axis) const {
    require(axis >= -rank() && axis < rank(), "the axis", axis);
    return shape()[axis < 0 ? axis + rank() : axis];
  }
  Index size() const { return std::ssize(buffer_->values); }

  T* begin() const {
    const Fence* fence = buffer_->fence;
    return fence != nullptr ? static_cast<T*>(fence->data()) : buffer_->values.data();
  }
  T* end() const { return begin() + size(); }
  T& operator[](Index flat) const {
    require(flat >= 0 && flat < size(), "the flat index", flat);
    return begin()[flat];
  }

  // The element at one index for each axis.
  template <class... Indices>
  T& operator()(Indices... indices) const {
    require(has_indices(indices...) && size() > 0, "the element", indices...);
    return begin()[offset(indices...)];
  }

  // The last axis, at one index for each of the others.
  template <class... Indices>
  auto row(Indices... indices) const {
    require(has_indices(indices...) && Index{sizeof...(indices)} < rank(), "the row", indices...);
    return MapOf<Row<Element>>(begin() + offset(indices...) * extent(-1), extent(-1));
  }

  // All the elements as one row.
  auto flat() const { return MapOf<Row<Element>>(begin(), size()); }

  auto matrix(Index rows, Index columns) const {
    require(rows * columns <= size(), "a matrix of shape", rows, columns);
    return MapOf<Matrix<Element>>(begin(), rows, columns);
  }
  // Of a tensor of rank 2.
  auto matrix() const { return matrix(extent(0), extent(1)); }

  // Sizes and zeroes an output whose shape depends on the data.
  void resize(Extents extents) const requires(!std::is_const_v<T>) {
    buffer_->values.assign(element_count(extents), 0);
    buffer_->shape = std::move(extents);
    if (buffer_->fence != nullptr) buffer_->fence->hold(std::as_bytes(std::span(buffer_->values)));
  }

 private:
  template <class Dense>
  using MapOf = Eigen::Map<std::conditional_t<std::is_const_v<T>, const Dense, Dense>>;

  // Costs a built-in kernel nothing, since its condition is never used there.
  template <class... Numbers>
  void require([[maybe_unused]] bool holds, [[maybe_unused]] const char* what,
               [[maybe_unused]] Numbers... numbers) const {
    if constexpr (kChecksAccesses) {
      if (holds) return;
      const std::array<Index, sizeof...(numbers)> list = {static_cast<Index>(numbers)...};
      report_bad_access(buffer_->fence, shape(), present(), what, list);
    }
  }

  template <class... Indices>
  bool has_indices(Indices... indices) const {
    [[maybe_unused]] size_t axis = 0;
    return Index{sizeof...(indices)} <= rank() &&
           ((static_cast<uint64_t>(indices) < static_cast<uint64_t>(shape()[axis++])) && ...);
  }

  template <class... Indices>
  Index offset(Indices... indices) const {
    Index flat = 0;
    [[maybe_unused]] size_t axis = 0;
    ((flat = flat * shape()[axis++] + indices), ...);
    return flat;
  }

  Buffer<Element>* buffer_;
};

template <>
class TensorRef<const Stored> : public StoredInput {};
template <>
class TensorRef<Stored> : public StoredOutput {};

// A real number among the arguments of a `heavy` kernel.
template <class Real>
using Scalar = std::conditional_t<std::is_same_v<Real, Stored>, double, Real>;

template <class T>
using Input = TensorRef<const T>;
// Starts out sized and zeroed.
template <class T>
using Output = TensorRef<T>;

// With `view: bytes`, a kernel gets the stored tensors themselves.
using RawInput = Tensor;
using RawOutput = std::reference_wrapper<Tensor>;

// A graph that an operation refers to.
struct Subgraph {
  // Maps its inputs, less those that it captures, to its outputs. If it is refused, so is the
  // kernel that called it.
  std::function<std::vector<Tensor>(std::span<const Tensor>)> run;
  // A loop calls this each time round. It refuses the kernel once that has run for too long.
  std::function<void()> check_loop_timeout;
  // Appends one round's value to those of earlier rounds, along a new first axis.
  // It refuses the kernel if their shapes differ, or if the whole grows too large.
  std::function<void(Tensor& rounds, const Tensor& value)> stack;
  std::vector<Shape> declared_outputs;
};

}  // namespace nnconform::kernels
