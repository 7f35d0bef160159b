#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace nnconform {

// A tensor's memory for a kernel in this process, aligned to 64 bytes. Guard bytes lie around it,
// except under AddressSanitizer, whose own red zones also catch a read and name its line.
class KernelBuffer {
 public:
  KernelBuffer(size_t size, std::byte guard);

  std::span<std::byte> bytes() const { return {storage_.get() + margin_, size_}; }

  // How far the furthest write lies outside, in bytes, or 0.
  size_t written_before() const;
  size_t written_after() const;

 private:
  struct Free {
    void operator()(std::byte* storage) const;
  };

  size_t size_;
  size_t margin_;
  std::byte guard_;
  std::unique_ptr<std::byte, Free> storage_;
};

}  // namespace nnconform
