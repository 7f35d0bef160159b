#pragma once

#include <cstddef>
#include <span>

#include "drivers/engines/nnapi/library.h"

namespace nnconform::engines::android {

// Pages that hold several tensors. If shared, the library knows them as a memory from a file.
class Pool {
 public:
  Pool(const Library& library, size_t size, bool shared);

  std::span<std::byte> bytes() const { return {pages_.get(), pages_.get_deleter().size}; }
  // Null unless it is shared.
  const ANeuralNetworksMemory* memory() const { return memory_.get(); }
  size_t offset_of(const void* data) const {
    return static_cast<const std::byte*>(data) - pages_.get();
  }

  // Where the next tensor goes, after one that ends at `end`: aligned, and leaving a gap.
  static size_t next_offset(size_t end) { return (end / kGap + 2) * kGap; }

 private:
  static constexpr size_t kGap = 512;

  struct Unmap {
    size_t size;
    void operator()(std::byte* pages) const;
  };

  std::unique_ptr<std::byte, Unmap> pages_;
  Handle<ANeuralNetworksMemory> memory_{nullptr, nullptr};
};

}  // namespace nnconform::engines::android
