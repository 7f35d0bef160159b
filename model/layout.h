#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/shape.h"

// Moves images between NHWC and NCHW.
namespace nnconform {

// Both take the four per-axis entries of an image, such as its extents.
template <class T>
std::vector<T> axes_to_nchw(const std::vector<T>& nhwc) {
  return {nhwc[0], nhwc[3], nhwc[1], nhwc[2]};
}

template <class T>
std::vector<T> axes_to_nhwc(const std::vector<T>& nchw) {
  return {nchw[0], nchw[2], nchw[3], nchw[1]};
}

// Transposes each of the rows-by-columns matrices that lie end to end in `values`.
template <class T>
std::vector<T> transpose_each(const std::vector<T>& values, int64_t rows, int64_t columns) {
  std::vector<T> result(values.size());
  for (int64_t start = 0; start < std::ssize(values); start += rows * columns) {
    for (int64_t row = 0; row < rows; ++row) {
      for (int64_t column = 0; column < columns; ++column) {
        result[start + column * rows + row] = values[start + row * columns + column];
      }
    }
  }
  return result;
}

template <class T>
std::vector<T> image_to_nchw(const std::vector<T>& values, const Extents& nhwc) {
  return transpose_each(values, nhwc[1] * nhwc[2], nhwc[3]);
}

template <class T>
std::vector<T> image_to_nhwc(const std::vector<T>& values, const Extents& nchw) {
  return transpose_each(values, nchw[1], nchw[2] * nchw[3]);
}

}  // namespace nnconform
