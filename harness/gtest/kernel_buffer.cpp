#include "harness/gtest/kernel_buffer.h"

#include <dlfcn.h>

#include <algorithm>
#include <iterator>
#include <new>

namespace nnconform {
namespace {

constexpr std::align_val_t kBufferAlignment{64};
constexpr size_t kGuardBytes = 4096;

size_t margin_here() {
  static const bool sanitized = dlsym(RTLD_DEFAULT, "__asan_init") != nullptr;
  return sanitized ? 0 : kGuardBytes;
}

// `far` is the guard's outer end.
template <class Iterator>
size_t reach_into_guard(const Iterator& far, size_t margin, std::byte guard) {
  const Iterator near = far + margin;
  return near - std::find_if(far, near, [&](std::byte each) { return each != guard; });
}

}  // namespace

KernelBuffer::KernelBuffer(size_t size, std::byte guard)
    : size_(size),
      margin_(margin_here()),
      guard_(guard),
      storage_(static_cast<std::byte*>(operator new(size + 2 * margin_, kBufferAlignment))) {
  std::fill_n(storage_.get(), size + 2 * margin_, guard);
}

size_t KernelBuffer::written_before() const {
  return reach_into_guard(storage_.get(), margin_, guard_);
}

size_t KernelBuffer::written_after() const {
  return reach_into_guard(std::reverse_iterator(storage_.get() + size_ + 2 * margin_), margin_,
                          guard_);
}

void KernelBuffer::Free::operator()(std::byte* storage) const {
  operator delete(storage, kBufferAlignment);
}

}  // namespace nnconform
