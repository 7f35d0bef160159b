#pragma once

#include "validator/expr/list.h"

// The shape arithmetic that many operations share.
namespace nnconform::expr {

// Aligns two shapes at their last axis and combines each pair of extents.
template <class Combine>
auto each_aligned(const List<Int>& a, const List<Int>& b, Combine combine) {
  const auto extent = [](const List<Int>& shape, Int from_end) {
    return choose(-from_end <= len(shape), at(shape, from_end), Int(1));
  };
  return each(range(-max(len(a), len(b)), Int(0)),
              [&](Int axis) { return combine(extent(a, axis), extent(b, axis)); });
}

inline Bool broadcastable(const List<Int>& a, const List<Int>& b) {
  return all(each_aligned(
      a, b, [](Int x, Int y) { return equal(x, y) || equal(x, Int(1)) || equal(y, Int(1)); }));
}

inline List<Int> broadcast(const List<Int>& a, const List<Int>& b) {
  return each_aligned(a, b, [](Int x, Int y) {
    if (x.known && x.value != 1) return x;
    return y.known && y.value != 1 ? y : choose(equal(x, y), x, Int());
  });
}

// How many times a window of `span` cells fits along a padded axis.
inline Int window(Int size, Int span, Int stride, Int before, Int after) {
  return floor_div(size + before + after - span, stride) + Int(1);
}

// The total padding with which that count is ceil(size / stride).
inline Int same_padding(Int size, Int span, Int stride) {
  return max(Int(0), (ceil_div(size, stride) - Int(1)) * stride + span - size);
}

}  // namespace nnconform::expr
