#include "model/elements.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

#include "model/float16.h"
#include "model/shape.h"

namespace nnconform {
namespace {

static_assert(std::endian::native == std::endian::little, "tensors are stored little-endian");

struct Half {
  uint16_t bits;
};

// Calls `visit` with a value of the C++ type that stores one element.
template <class Visit>
auto with_storage(OperandType type, Visit visit) {
  switch (info(type).storage) {
    case Storage::F32: return visit(float{});
    case Storage::F16: return visit(Half{});
    case Storage::I32: return visit(int32_t{});
    case Storage::U32: return visit(uint32_t{});
    case Storage::I16: return visit(int16_t{});
    case Storage::U16: return visit(uint16_t{});
    case Storage::I8: return visit(int8_t{});
    default: return visit(uint8_t{});
  }
}

template <class T>
double load_as(ByteSpan data, size_t index) {
  T element;
  std::memcpy(&element, data.data() + index * sizeof(T), sizeof(T));
  if constexpr (std::is_same_v<T, Half>) {
    return from_float16(element.bits);
  } else {
    return element;
  }
}

template <class T>
T narrow(double value) {
  if constexpr (std::is_same_v<T, Half>) {
    return {to_float16(value)};
  } else if constexpr (std::is_same_v<T, float>) {
    return static_cast<float>(value);
  } else {
    if (std::isnan(value)) return 0;
    const double within =
        std::clamp<double>(value, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max());
    // Most values are whole already, and std::round is a call.
    const auto truncated = static_cast<T>(within);
    return truncated == within ? truncated : static_cast<T>(std::round(within));
  }
}

}  // namespace

Range stored_range(OperandType type) {
  return with_storage(type, []<class T>(T) -> Range {
    if constexpr (std::is_same_v<T, Half>) {
      return {-65504, 65504};
    } else {
      return {std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()};
    }
  });
}

int64_t byte_size(OperandType type, std::span<const int64_t> extents) {
  return element_count(std::array{element_count(extents), static_cast<int64_t>(info(type).bytes)});
}

double load(OperandType type, ByteSpan data, size_t index) {
  return with_storage(type, [&]<class T>(T) { return load_as<T>(data, index); });
}

std::vector<double> unpack(OperandType type, ByteSpan data) {
  return with_storage(type, [&]<class T>(T) {
    std::vector<double> values(data.size() / sizeof(T));
    for (size_t i = 0; i < values.size(); ++i) values[i] = load_as<T>(data, i);
    return values;
  });
}

Bytes pack(OperandType type, std::span<const double> values) {
  return with_storage(type, [&]<class T>(T) {
    Bytes data(values.size() * sizeof(T));
    for (size_t i = 0; i < values.size(); ++i) {
      const T element = narrow<T>(values[i]);
      std::memcpy(data.data() + i * sizeof(T), &element, sizeof(T));
    }
    return data;
  });
}

std::string format_element(OperandType type, double value) {
  if (!is_float(type)) return std::to_string(static_cast<int64_t>(value));
  if (std::isnan(value)) return "nan";
  std::array<char, 32> text{};
  const auto written =
      std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(value));
  return {text.data(), written.ptr};
}

}  // namespace nnconform
