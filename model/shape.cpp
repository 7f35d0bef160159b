#include "model/shape.h"

#include <algorithm>
#include <limits>

namespace nnconform {

bool fully_known(const Shape& shape) {
  return shape && std::find(shape->begin(), shape->end(), kUnknownExtent) == shape->end();
}

int64_t element_count(std::span<const int64_t> extents) {
  int64_t count = 1;
  for (const int64_t extent : extents) {
    if (extent != kUnknownExtent && __builtin_mul_overflow(count, extent, &count)) {
      count = std::numeric_limits<int64_t>::max();
    }
  }
  return count;
}

bool compatible(const Shape& a, const Shape& b) {
  if (!a || !b) return true;
  return std::equal(a->begin(), a->end(), b->begin(), b->end(), [](int64_t x, int64_t y) {
    return x == y || x == kUnknownExtent || y == kUnknownExtent;
  });
}

Shape merge(const Shape& a, const Shape& b) {
  if (!a || !b) return a ? a : b;
  Extents merged = *a;
  for (size_t axis = 0; axis < merged.size(); ++axis) {
    if (merged[axis] == kUnknownExtent) merged[axis] = (*b)[axis];
  }
  return merged;
}

std::string to_string(const Extents& extents) {
  std::string text = "[";
  for (const int64_t extent : extents) {
    if (text.size() > 1) text += ", ";
    text += extent == kUnknownExtent ? "?" : std::to_string(extent);
  }
  return text + "]";
}

}  // namespace nnconform
