#pragma once

#include <algorithm>
#include <cstring>

#include "model/elements.h"

namespace nnconform {

// Some adjacent elements of a stored tensor: few enough to stay in the cache once unpacked.
struct ElementBlock {
  size_t first;   // In elements.
  size_t offset;  // In bytes, as is the size.
  size_t size;

  ByteSpan of(ByteSpan data) const { return data.subspan(offset, size); }
};

// Visits, in order, the blocks of a tensor of that many bytes.
template <class Visit>
void for_each_block(OperandType type, size_t bytes, Visit visit) {
  constexpr size_t kElements = 2048;
  const size_t width = info(type).bytes;
  for (size_t first = 0; first * width < bytes; first += kElements) {
    visit(ElementBlock{first, first * width, std::min(kElements * width, bytes - first * width)});
  }
}

// Comparing vectors of std::byte is many times slower.
inline bool same_bytes(ByteSpan a, ByteSpan b) {
  return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

}  // namespace nnconform
