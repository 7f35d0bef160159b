#pragma once

#include "validator/expr/list.h"

// The shape arithmetic that many operations share.
namespace nnconform::expr {

Bool broadcastable(const List<Int>& a, const List<Int>& b);
List<Int> broadcast(const List<Int>& a, const List<Int>& b);

// How many times a window of `span` cells fits along a padded axis.
inline Int window(Int size, Int span, Int stride, Int before, Int after) {
  return floor_div(size + before + after - span, stride) + Int(1);
}

// The total padding with which that count is ceil(size / stride).
inline Int same_padding(Int size, Int span, Int stride) {
  return max(Int(0), (ceil_div(size, stride) - Int(1)) * stride + span - size);
}

}  // namespace nnconform::expr
