#pragma once

#include "kernels/fast/loops/vector.h"

// Between stored elements and vectors of floats. A code, whose `Stored` is uint8_t whether it is
// signed or not, is computed on as its distance from the zero point.
namespace nnconform::fast {
namespace {

template <class Stored>
constexpr bool kIsCode = std::is_same_v<Stored, uint8_t>;

// What holds a sum of products, and how many terms may be added as floats on their way there.
template <class Stored>
using SumOf = std::conditional_t<kIsCode<Stored>, int32_t, float>;
template <class Stored>
constexpr Index kTermsAtOnce = kIsCode<Stored> ? kExactCodeProducts : Index{1} << 40;

template <class Sum, class V>
inline Vector<Sum> to_sums(V values) {
  return __builtin_convertvector(values, Vector<Sum>);
}

template <class Stored>
class Reader {
 public:
  explicit Reader(const Source& source)
      : data_(static_cast<const Stored*>(source.data)),
        stride_(source.stride),
        flip_(source.is_signed ? 0x80 : 0),
        zero_(source.zero_point + flip_),
        pattern_(broadcast(kBitsOfTwoToThe23 | flip_)),
        offset_(broadcast(0x1p23F + static_cast<float>(zero_))) {}

  const Stored* row(Index index) const { return data_ + index * stride_; }

  float one(Stored element) const {
    if constexpr (kIsCode<Stored>) {
      return static_cast<float>((element ^ flip_) - zero_);
    } else {
      return element;
    }
  }

  Floats whole(const Stored* from) const {
    if constexpr (kIsCode<Stored>) {
      // As the low bits of the float 2^23, a byte adds its own value.
      return reinterpret_cast<Floats>(widen(from) ^ pattern_) - offset_;
    } else {
      return load(from);
    }
  }

  // Reads only `count` elements. The other lanes repeat the last.
  [[gnu::noinline]] Floats part(const Stored* from, Index count) const {
    Stored elements[kLanes];
    for (Index lane = 0; lane < kLanes; ++lane) elements[lane] = from[std::min(lane, count - 1)];
    return whole(elements);
  }

  [[gnu::noinline]] void decode(const Stored* from, Index count, float* to) const {
    const Reader reader = *this;  // No store can change a copy.
    Index i = 0;
    _Pragma("GCC unroll 4") for (; i + kLanes <= count; i += kLanes) {
      store(reader.whole(from + i), to + i);
    }
    for (; i < count; ++i) to[i] = reader.one(from[i]);
  }

 private:
  static constexpr int32_t kBitsOfTwoToThe23 = 0x4b000000;

  const Stored* data_;
  Index stride_;
  int32_t flip_;  // Makes a signed code unsigned.
  int32_t zero_;
  Ints pattern_;
  Floats offset_;
};

// Applies the activation, rounds and stores.
template <class Stored>
class Writer {
 public:
  explicit Writer(const Sink& sink)
      : data_(static_cast<Stored*>(sink.data)),
        lowest_(static_cast<float>(sink.lowest)),
        highest_(static_cast<float>(sink.highest)),
        zero_(sink.zero_point) {}

  // Writes the first `count` lanes, or all of them if there are fewer.
  [[gnu::always_inline]] void write(Floats values, Index at, Index count) const {
    if (count >= kLanes) [[likely]] {
      encode(values, data_ + at);
    } else {
      Stored elements[kLanes];
      encode(values, elements);
      copy_part(elements, count, data_ + at);
    }
  }

 private:
  [[gnu::always_inline]] void encode(Floats values, Stored* to) const {
    values = smaller(larger(values, broadcast(lowest_)), broadcast(highest_));
    if constexpr (kIsCode<Stored>) {
      store_low_bytes(round_to_ints(values) + zero_, to);
    } else {
      store(values, to);
    }
  }

  [[gnu::noinline]] static void copy_part(const Stored* from, Index count, Stored* to) {
    std::memcpy(to, from, count * sizeof(Stored));
  }

  Stored* data_;
  float lowest_;
  float highest_;
  int32_t zero_;
};

// Where a block of sums belongs among all the results. A block may have more than is wanted.
struct Place {
  Index row;
  Index rows;
  Index column;
  Index columns;
};

// A writer for sums of products, which first get their column's bias and multiplier.
template <class Stored>
class SumWriter {
 public:
  using Sum = SumOf<Stored>;

  SumWriter(const Sink& sink, Index columns)
      : writer_(sink), columns_(columns), bias_(columns), multipliers_(columns) {
    const auto* bias = static_cast<const Sum*>(sink.bias);
    for (Index i = 0; i < columns; ++i) *bias_.at(i) = bias != nullptr ? bias[i] : 0;
    std::copy(sink.multipliers.begin(), sink.multipliers.end(), multipliers_.at(0));
  }

  template <int kVectors>
  [[gnu::noinline]] void write(const Vector<Sum> (*block)[kVectors], const Place& place) const {
    constexpr Index kWidth = kVectors * kLanes;
    if (place.columns >= kWidth) [[likely]] {
      write_vectors<kVectors>(block[0], kVectors, place, kLanes);
      return;
    }
    for (Index done = 0; done < place.columns; done += kLanes) {
      write_vectors<1>(block[0] + done / kLanes, kVectors,
                       {place.row, place.rows, place.column + done}, place.columns - done);
    }
  }

 private:
  // Works on copies, since for all the compiler knows a store could change anything else.
  template <int kVectors>
  [[gnu::always_inline]] void write_vectors(const Vector<Sum>* sums, Index stride,
                                            const Place& place, Index lanes) const {
    const Writer<Stored> writer = writer_;
    const Index columns = columns_;
    Vector<Sum> bias[kVectors];
    [[maybe_unused]] Floats multipliers[kVectors];
    NNCONFORM_UNROLL
    for (int v = 0; v < kVectors; ++v) {
      bias[v] = load(bias_.at(place.column + v * kLanes));
      if constexpr (kIsCode<Stored>)
        multipliers[v] = load(multipliers_.at(place.column + v * kLanes));
    }
    Index at = place.row * columns + place.column;
    for (Index rows = place.rows; rows > 0; --rows, at += columns, sums += stride) {
      NNCONFORM_UNROLL
      for (int v = 0; v < kVectors; ++v) {
        Floats values = __builtin_convertvector(sums[v] + bias[v], Floats);
        if constexpr (kIsCode<Stored>) values *= multipliers[v];
        writer.write(values, at + v * kLanes, lanes);
      }
    }
  }

  Writer<Stored> writer_;
  Index columns_;
  Scratch<Sum> bias_;
  Scratch<float> multipliers_;
};

}  // namespace
}  // namespace nnconform::fast
