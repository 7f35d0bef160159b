#pragma once

#include <algorithm>
#include <span>

#include "model/elements.h"

namespace nnconform::protocol {

// An output buffer filled with poison, between two runs of guard bytes.
class FencedBuffer {
 public:
  FencedBuffer(size_t capacity, std::byte poison)
      : guard_(poison ^ std::byte{0x5a}), storage_(capacity + 2 * kGuardSize, guard_) {
    std::fill_n(storage_.begin() + kGuardSize, capacity, poison);
  }

  std::span<std::byte> bytes() {
    return std::span(storage_).subspan(kGuardSize, storage_.size() - 2 * kGuardSize);
  }

  bool guards_intact() const {
    const auto intact = [&](ByteSpan run) {
      return std::count(run.begin(), run.end(), guard_) == kGuardSize;
    };
    return intact(ByteSpan(storage_).first(kGuardSize)) &&
           intact(ByteSpan(storage_).last(kGuardSize));
  }

 private:
  static constexpr ptrdiff_t kGuardSize = 1024;

  std::byte guard_;
  Bytes storage_;
};

}  // namespace nnconform::protocol
