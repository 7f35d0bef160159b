#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "model/model.h"

namespace nnconform {

// A tensor in a user's code: elements as they are stored, in row-major order, owned by someone
// else. T is const for an input.
template <class T>
struct TensorView {
  std::span<T> values;
  Extents shape;
  // Of a quantized tensor, where a stored number q stands for scale * (q - zero_point).
  float scale = 0;
  int32_t zero_point = 0;
  std::optional<ChannelQuantization> channel_quant;

  int64_t rank() const { return std::ssize(shape); }
  // A negative axis counts from the end.
  int64_t extent(int64_t axis) const { return shape.at(axis < 0 ? axis + rank() : axis); }
  int64_t size() const { return std::ssize(values); }

  T* data() const { return values.data(); }
  T* begin() const { return data(); }
  T* end() const { return data() + size(); }
  T& operator[](int64_t flat) const { return values[flat]; }

  // The element at one index for each axis.
  template <class... Indices>
  T& operator()(Indices... indices) const {
    int64_t flat = 0;
    [[maybe_unused]] size_t axis = 0;
    ((flat = flat * shape[axis++] + indices), ...);
    return values[flat];
  }
};

// The element that a C++ type stores. Specialize it for a type of your own, such as a half.
template <class T>
inline constexpr std::optional<Element> kElementStoredAs = [] {
  using enum Element;
  constexpr bool kSigned = std::is_signed_v<T>;
  std::optional<Element> element;
  if constexpr (std::is_same_v<T, bool>) {
    element = Bool;
  } else if constexpr (std::is_same_v<T, float>) {
    element = Float32;
  } else if constexpr (std::is_same_v<T, double>) {
    element = Float64;
  } else if constexpr (std::is_integral_v<T>) {
    if (sizeof(T) == 1) element = kSigned ? Int8 : Uint8;
    if (sizeof(T) == 2) element = kSigned ? Int16 : Uint16;
    if (sizeof(T) == 4) element = kSigned ? Int32 : Uint32;
    if (sizeof(T) == 8) element = kSigned ? Int64 : Uint64;
  }
  return element;
}();

#ifdef __FLT16_MAX__
template <>
inline constexpr std::optional<Element> kElementStoredAs<_Float16> = Element::Float16;
#endif

}  // namespace nnconform
