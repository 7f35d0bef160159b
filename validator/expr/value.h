#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>

// The scalars of the spec language. Any of them may be unknown, because it is an extent or a value
// that arrives at run time or because arithmetic overflowed or divided by zero. Every operation is
// total: it gives an unknown result where it cannot give a right one.
namespace nnconform::expr {

template <class T>
struct Maybe {
  constexpr Maybe() = default;
  constexpr explicit Maybe(T known_value) : value(known_value), known(true) {}

  T value{};
  bool known = false;
};

using Int = Maybe<int64_t>;
using Real = Maybe<float>;  // NNAPI's shape and scale arithmetic is float32.
using Bool = Maybe<bool>;

constexpr bool is_true(Bool b) { return b.known && b.value; }
constexpr bool is_false(Bool b) { return b.known && !b.value; }

// `result`, provided that all the arguments are known.
template <class T, class... Args>
constexpr Maybe<T> given(T result, Maybe<Args>... args) {
  return (args.known && ...) ? Maybe<T>(result) : Maybe<T>();
}

constexpr Bool operator!(Bool a) { return given(!a.value, a); }
constexpr Bool operator&&(Bool a, Bool b) {
  return is_false(a) || is_false(b) ? Bool(false) : given(true, a, b);
}
constexpr Bool operator||(Bool a, Bool b) { return !(!a && !b); }

template <class T>
constexpr Bool equal(Maybe<T> a, Maybe<T> b) {
  return given(a.value == b.value, a, b);
}
template <class T>
constexpr Bool operator<(Maybe<T> a, Maybe<T> b) {
  return given(a.value < b.value, a, b);
}
template <class T>
constexpr Bool operator<=(Maybe<T> a, Maybe<T> b) {
  return given(a.value <= b.value, a, b);
}
template <class T>
constexpr Bool operator>(Maybe<T> a, Maybe<T> b) {
  return b < a;
}
template <class T>
constexpr Bool operator>=(Maybe<T> a, Maybe<T> b) {
  return b <= a;
}

inline Int operator+(Int a, Int b) {
  int64_t sum = 0;
  return __builtin_add_overflow(a.value, b.value, &sum) ? Int() : given(sum, a, b);
}
inline Int operator-(Int a, Int b) {
  int64_t difference = 0;
  return __builtin_sub_overflow(a.value, b.value, &difference) ? Int() : given(difference, a, b);
}
inline Int operator*(Int a, Int b) {
  int64_t product = 0;
  return __builtin_mul_overflow(a.value, b.value, &product) ? Int() : given(product, a, b);
}
inline Int operator-(Int a) { return Int(0) - a; }

// Division rounds down and the remainder takes the divisor's sign, as in Python.
inline Int floor_div(Int a, Int b) {
  if (!a.known || !b.known || b.value == 0) return {};
  if (b.value == -1) return -a;
  const bool inexact_negative = a.value % b.value != 0 && (a.value < 0) != (b.value < 0);
  return Int(a.value / b.value - (inexact_negative ? 1 : 0));
}
inline Int operator%(Int a, Int b) { return a - floor_div(a, b) * b; }
inline Int ceil_div(Int a, Int b) { return -floor_div(-a, b); }

constexpr Real operator+(Real a, Real b) { return given(a.value + b.value, a, b); }
constexpr Real operator-(Real a, Real b) { return given(a.value - b.value, a, b); }
constexpr Real operator*(Real a, Real b) { return given(a.value * b.value, a, b); }
constexpr Real operator/(Real a, Real b) { return given(a.value / b.value, a, b); }
constexpr Real operator-(Real a) { return given(-a.value, a); }

constexpr Real to_real(Int a) { return given(static_cast<float>(a.value), a); }

inline Int floor(Real a) {
  constexpr float kBeyondInt64 = 9e18F;
  if (!a.known || !(std::abs(a.value) < kBeyondInt64)) return {};
  return Int(static_cast<int64_t>(std::floor(a.value)));
}
inline Int ceil(Real a) { return -floor(-a); }
inline Int round(Real a) { return floor(given(std::round(a.value), a)); }
inline Real sqrt(Real a) { return given(std::sqrt(a.value), a); }
inline Real pow(Real a, Real b) { return given(std::pow(a.value, b.value), a, b); }
inline Real log2(Real a) { return given(std::log2(a.value), a); }

// `a if condition else b`. What both branches agree on is known even if the condition is not.
template <class T>
constexpr Maybe<T> choose(Bool condition, Maybe<T> a, Maybe<T> b) {
  if (condition.known) return condition.value ? a : b;
  return is_true(equal(a, b)) ? a : Maybe<T>();
}

template <class T>
constexpr Maybe<T> min(Maybe<T> a, Maybe<T> b) {
  return choose(a <= b, a, b);
}
template <class T>
constexpr Maybe<T> max(Maybe<T> a, Maybe<T> b) {
  return choose(a >= b, a, b);
}
template <class T>
constexpr Maybe<T> clamp(Maybe<T> a, Maybe<T> lowest, Maybe<T> highest) {
  return min(max(a, lowest), highest);
}
template <class T>
constexpr Maybe<T> abs(Maybe<T> a) {
  return max(a, -a);
}

inline Bool bit(Int mask, Int position) {
  constexpr int kBits = 63;
  if (position.value < 0 || position.value >= kBits) return {};
  return given(((mask.value >> position.value) & 1) != 0, mask, position);
}

// Equal to within `slack` times the smaller of the two.
constexpr Bool close(Real a, Real b, Real slack) { return abs(a - b) <= slack * min(a, b); }

// A shape symbol takes its value from the first operand that knows it.
template <class T, std::same_as<T>... Rest>
constexpr T first_known(const T& first, const Rest&... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return first;
  } else {
    return first.known ? first : first_known(rest...);
  }
}

}  // namespace nnconform::expr
