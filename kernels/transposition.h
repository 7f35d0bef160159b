#pragma once

#include <algorithm>
#include <cstring>

#include "model/elements.h"

namespace nnconform {

template <size_t kBytes>
void transpose_elements(ByteSpan from, int64_t rows, int64_t columns, std::byte* to) {
  constexpr int64_t kBlock = 16;
  for (size_t start = 0; start < from.size(); start += rows * columns * kBytes) {
    for (int64_t top = 0; top < rows; top += kBlock) {
      for (int64_t column = 0; column < columns; ++column) {
        for (int64_t row = top; row < std::min(top + kBlock, rows); ++row) {
          std::memcpy(to + start + (column * rows + row) * kBytes,
                      &from[start + (row * columns + column) * kBytes], kBytes);
        }
      }
    }
  }
}

// Transposes each of the rows-by-columns matrices that lie end to end. An element has 1, 2 or 4
// bytes.
inline void transpose_stored(size_t bytes, ByteSpan from, int64_t rows, int64_t columns,
                             std::byte* to) {
  if (bytes == 2) return transpose_elements<2>(from, rows, columns, to);
  (bytes == 1 ? transpose_elements<1> : transpose_elements<4>)(from, rows, columns, to);
}

}  // namespace nnconform
