#include "model/elements.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <type_traits>

#include "model/floats.h"
#include "model/shape.h"

namespace nnconform {
namespace {

static_assert(std::endian::native == std::endian::little, "tensors are stored little-endian");

// Each of these turns one element's `Stored` bits into a number and back.
template <class T>
struct NativeFloat {
  using Stored = T;
  static T read(T stored) { return stored; }
  static T write(auto value) { return static_cast<T>(value); }
};

template <class T>
struct NarrowFloat {
  using Stored = T;
  double read(T stored) const { return float_value(element, stored); }
  T write(auto value) const { return static_cast<T>(float_code(element, value)); }

  Element element;
};

template <class T>
struct Integer {
  using Stored = T;

  // The bits above a narrow integer's own are passed over, whatever they hold.
  T read(T stored) const {
    if constexpr (sizeof(T) > 1) return stored;
    const int spare = 8 - row.bits;
    return static_cast<T>(static_cast<T>(static_cast<uint8_t>(stored) << spare) >> spare);
  }

  template <class Number>
  T write(Number value) const {
    using Exact = std::conditional_t<sizeof(T) == 8, Wide, Number>;
    if (std::isnan(value)) return 0;
    const auto within =
        std::clamp<Exact>(value, static_cast<Exact>(row.lowest), static_cast<Exact>(row.highest));
    // Most values are whole already, and std::round is a call.
    const auto truncated = static_cast<T>(within);
    return truncated == within ? truncated : static_cast<T>(std::round(within));
  }

  const ElementInfo& row;
};

template <class Signed, class Visit>
auto with_integer(const ElementInfo& row, Visit visit) {
  return row.kind == ElementKind::Signed ? visit(Integer<Signed>{row})
                                         : visit(Integer<std::make_unsigned_t<Signed>>{row});
}

template <class Visit>
auto with_codec(OperandType type, Visit visit) {
  const Element element = info(type).element;
  if (is_float(type)) {
    switch (info(type).bytes) {
      case 8: return visit(NativeFloat<double>{});
      case 4: return visit(NativeFloat<float>{});
      case 2: return visit(NarrowFloat<uint16_t>{element});
      default: return visit(NarrowFloat<uint8_t>{element});
    }
  }
  switch (info(type).bytes) {
    case 8: return with_integer<int64_t>(info(element), visit);
    case 4: return with_integer<int32_t>(info(element), visit);
    case 2: return with_integer<int16_t>(info(element), visit);
    default: return with_integer<int8_t>(info(element), visit);
  }
}

template <class Codec>
auto read_at(const Codec& codec, ByteSpan data, size_t index) {
  typename Codec::Stored stored;
  std::memcpy(&stored, data.data() + index * sizeof(stored), sizeof(stored));
  return codec.read(stored);
}

// A vector zeroes what it grows by. A block at a time, that is still in the cache when it is
// filled. Calls fill(the first element, how many, where they go).
template <class T, class Fill>
std::vector<T> filled_by_blocks(size_t count, size_t width, Fill fill) {
  constexpr size_t kBlock = 2048;
  std::vector<T> items;
  items.reserve(count * width);
  for (size_t first = 0; first < count; first += kBlock) {
    const size_t length = std::min(kBlock, count - first);
    items.resize((first + length) * width);
    fill(first, length, items.data() + first * width);
  }
  return items;
}

template <class Number>
Bytes pack_numbers(OperandType type, std::span<const Number> values) {
  return with_codec(type, [&]<class Codec>(const Codec& codec) {
    const auto fill = [&](size_t first, size_t length, std::byte* to) {
      const Number* from = values.data() + first;
      for (size_t i = 0; i < length; ++i) {
        const auto stored = codec.write(from[i]);
        std::memcpy(to + i * sizeof(stored), &stored, sizeof(stored));
      }
    };
    return filled_by_blocks<std::byte>(values.size(), sizeof(typename Codec::Stored), fill);
  });
}

}  // namespace

Range stored_range(OperandType type) {
  return {static_cast<double>(element_of(type).lowest),
          static_cast<double>(element_of(type).highest)};
}

int64_t byte_size(OperandType type, std::span<const int64_t> extents) {
  return element_count(std::array{element_count(extents), static_cast<int64_t>(info(type).bytes)});
}

Wide load(OperandType type, ByteSpan data, size_t index) {
  return with_codec(type, [&](const auto& codec) -> Wide { return read_at(codec, data, index); });
}

template <class Number>
std::vector<Number> unpack(OperandType type, ByteSpan data) {
  return with_codec(type, [&]<class Codec>(const Codec& codec) {
    const auto fill = [&codec, data](size_t first, size_t length, Number* to) {
      for (size_t i = 0; i < length; ++i)
        to[i] = static_cast<Number>(read_at(codec, data, first + i));
    };
    return filled_by_blocks<Number>(data.size() / sizeof(typename Codec::Stored), 1, fill);
  });
}

template std::vector<double> unpack(OperandType, ByteSpan);
template std::vector<Wide> unpack(OperandType, ByteSpan);

Bytes pack(OperandType type, std::span<const double> values) { return pack_numbers(type, values); }
Bytes pack(OperandType type, std::span<const Wide> values) { return pack_numbers(type, values); }

std::vector<std::string_view> unpack_strings(ByteSpan data) {
  std::vector<std::string_view> strings;
  std::string_view rest(reinterpret_cast<const char*>(data.data()), data.size());
  for (size_t end = rest.find('\0'); end != std::string_view::npos; end = rest.find('\0')) {
    strings.push_back(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  return strings;
}

Bytes pack_strings(std::span<const std::string_view> strings) {
  Bytes data;
  for (const std::string_view text : strings) {
    for (const char c : text) data.push_back(static_cast<std::byte>(c));
    data.emplace_back();
  }
  return data;
}

std::string format_element(OperandType type, Wide value) {
  if (!is_float(type)) {
    return value < 0 ? std::to_string(static_cast<int64_t>(value))
                     : std::to_string(static_cast<uint64_t>(value));
  }
  if (std::isnan(value)) return "nan";
  std::array<char, 32> text{};
  char* const end = text.data() + text.size();
  return {text.data(), info(type).element == Element::Float64
                           ? std::to_chars(text.data(), end, static_cast<double>(value)).ptr
                           : std::to_chars(text.data(), end, static_cast<float>(value)).ptr};
}

}  // namespace nnconform
