#pragma once

#include "kernels/fast/loops/prelude.h"

// A loop over an array of vectors has to be unrolled for them to stay in registers.
#define NNCONFORM_UNROLL _Pragma("GCC unroll 16")

// What every instruction set does alike, with the operators that GCC and Clang give to vectors.
namespace nnconform::fast {
namespace {

template <class T>
using Vector = std::conditional_t<std::is_same_v<T, float>, Floats, Ints>;

constexpr Index kLanes = sizeof(Floats) / sizeof(float);

constexpr Index kCacheLine = 64;

constexpr Index round_up(Index count, Index step) { return (count + step - 1) / step * step; }

template <class T>
inline Vector<T> broadcast(T value) {
  return value - Vector<T>{};
}

template <class T>
inline Vector<T> load(const T* from) {
  Vector<T> values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

template <class T>
inline void store(Vector<T> values, T* to) {
  std::memcpy(to, &values, sizeof values);
}

// Both give `a` if either is NaN.
template <class V>
inline V larger(V a, V b) {
  return a < b ? b : a;
}
template <class V>
inline V smaller(V a, V b) {
  return b < a ? b : a;
}

// Halves go away from zero.
inline Ints round_to_ints(Floats values) {
  const Ints signs = reinterpret_cast<Ints>(values) & std::numeric_limits<int32_t>::min();
  const Ints just_below_half = reinterpret_cast<Ints>(broadcast(0x1.fffffep-2F));
  return __builtin_convertvector(values + reinterpret_cast<Floats>(signs | just_below_half), Ints);
}

// Working memory that starts on a cache line. A cache line of zeros follows it, so that a vector
// may be loaded from any element. The elements themselves start out undefined.
template <class T>
class Scratch {
 public:
  explicit Scratch(Index count)
      : data_(static_cast<T*>(operator new(count * sizeof(T) + kCacheLine, kAlignment))) {
    std::memset(data_ + count, 0, kCacheLine);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { operator delete(data_, kAlignment); }

  T* at(Index index) const { return data_ + index; }

 private:
  static constexpr std::align_val_t kAlignment{kCacheLine};

  T* data_;
};

}  // namespace
}  // namespace nnconform::fast
