#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "model/tensor_view.h"

// Eigen's types are recognized by what they offer, so that nobody needs Eigen who does not use it.
namespace Eigen {
struct half;
struct bfloat16;
}  // namespace Eigen

template <>
inline constexpr std::optional<nnconform::Element> nnconform::kElementStoredAs<Eigen::half> =
    Element::Float16;
template <>
inline constexpr std::optional<nnconform::Element> nnconform::kElementStoredAs<Eigen::bfloat16> =
    Element::Bfloat16;

namespace nnconform::library {

template <class T>
concept Storable = kElementStoredAs<std::remove_const_t<T>>
.has_value();

// Eigen::Tensor, TensorMap or TensorFixedSize.
template <class T>
concept EigenTensor = Storable<typename T::Scalar> && requires(const T& tensor) {
  T::NumIndices;
  T::Layout;
  tensor.dimension(0);
  tensor.data();
};

// A matrix, an array or a vector, or an expression that gives one.
template <class T>
concept EigenMatrix = Storable<typename T::Scalar> && requires(const T& matrix) {
  T::IsVectorAtCompileTime;
  matrix.eval();
};

template <class T>
concept FlatValues = std::ranges::contiguous_range<const T> && std::ranges::sized_range<const T> &&
    Storable<std::ranges::range_value_t<const T>> && !EigenMatrix<T>;

// A stored number q stands for scale * (q - zero_point). A scale of 0 says nothing.
struct Quantization {
  float scale = 0;
  int32_t zero_point = 0;
  std::optional<ChannelQuantization> channels;

  bool is_stated() const { return *this != Quantization(); }
  bool operator==(const Quantization&) const = default;
};

// A tensor that owns its elements, in row-major order. The constructors copy.
struct Array {
  Array() = default;
  Array(Element of, Extents extents, Bytes stored, Quantization meaning = {})
      : element(of),
        shape(std::move(extents)),
        data(std::move(stored)),
        quantization(std::move(meaning)) {}

  // A span, a vector or an array, which without a shape has one axis.
  template <FlatValues Values>
  Array(const Values& values, Extents extents, Quantization meaning = {})
      : element(*kElementStoredAs<std::ranges::range_value_t<const Values>>),
        shape(std::move(extents)),
        quantization(std::move(meaning)) {
    const auto bytes = std::as_bytes(std::span(std::ranges::data(values), std::size(values)));
    data.assign(bytes.begin(), bytes.end());
  }
  template <FlatValues Values>
  Array(const Values& values) : Array(values, {std::ssize(values)}) {}

  template <Storable T>
  Array(const TensorView<T>& tensor)
      : Array(tensor.values, tensor.shape,
              {tensor.scale, tensor.zero_point, tensor.channel_quant}) {}

  // In either storage order, tensor(i, j, k) is the element [i, j, k].
  template <EigenTensor T>
  Array(const T& tensor) : Array(std::span(tensor.data(), tensor.size()), {}) {
    for (int axis = 0; axis < T::NumIndices; ++axis) shape.push_back(tensor.dimension(axis));
    if (!kIsRowMajor<T>) data = reordered(true);
  }

  // A type that is a vector has one axis, and any other has two.
  template <EigenMatrix T>
  Array(const T& expression) : element(*kElementStoredAs<std::remove_const_t<typename T::Scalar>>) {
    const auto& matrix = expression.eval();
    *this = Array(std::span(matrix.data(), matrix.size()), {matrix.rows(), matrix.cols()});
    if (static_cast<int>(matrix.IsRowMajor) == 0) data = reordered(true);
    if (static_cast<int>(T::IsVectorAtCompileTime) != 0) shape = {matrix.size()};
  }

  Array quantized(float scale, int32_t zero_point = 0) const {
    return {element, shape, data, {scale, zero_point, std::nullopt}};
  }
  Array quantized(ChannelQuantization channels) const {
    return {element, shape, data, {0, 0, std::move(channels)}};
  }

  // The three below throw std::invalid_argument for another element type, or another rank.
  template <Storable T>
  TensorView<const T> view() const& {
    require(*kElementStoredAs<T>, std::ssize(shape));
    return {std::span(reinterpret_cast<const T*>(data.data()), data.size() / sizeof(T)), shape,
            quantization.scale, quantization.zero_point, quantization.channels};
  }
  template <Storable T>
  void view() && = delete;

  template <Storable T>
  std::vector<T> values() const {
    const TensorView<const T> all = view<T>();
    return {all.begin(), all.end()};
  }

  // As an Eigen::Tensor.
  template <EigenTensor T>
  T as() const {
    require(*kElementStoredAs<typename T::Scalar>, T::NumIndices);
    typename T::Dimensions extents;
    if constexpr (T::NumIndices > 0) {
      for (int axis = 0; axis < T::NumIndices; ++axis) extents[axis] = shape[axis];
    }
    T tensor(extents);
    std::ranges::copy(kIsRowMajor<T> ? data : reordered(false),
                      reinterpret_cast<std::byte*>(tensor.data()));
    return tensor;
  }

  bool operator==(const Array&) const = default;

  Element element = Element::Float32;
  Extents shape;
  Bytes data;  // An element that is narrower than a byte has a byte to itself.
  Quantization quantization;

 private:
  template <class T>
  static constexpr bool kIsRowMajor = static_cast<int>(T::Layout) == 1;

  void require(Element wanted, int64_t rank) const;
  Bytes reordered(bool from_column_major) const;
};

}  // namespace nnconform::library
