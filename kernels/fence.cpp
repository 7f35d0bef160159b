#include "kernels/fence.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <new>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nnconform::kernels {
namespace {

// Of the closed memory on each side: wide enough for a step of a whole row. It costs only
// addresses.
constexpr size_t kClosedBytes = size_t{1} << 20;

std::span<std::byte> map_fenced(size_t size) {
  void* whole =
      mmap(nullptr, size + 2 * kClosedBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (whole == MAP_FAILED) throw std::bad_alloc();
  std::byte* open = static_cast<std::byte*>(whole) + kClosedBytes;
  if (mprotect(open, size, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
  return {open, size};
}

void unmap_fenced(std::byte* open, size_t size) {
  munmap(open - kClosedBytes, size + 2 * kClosedBytes);
}

// A case runs its kernel dozens of times, and mapping pages would take longer than most runs.
class SparePages {
 public:
  ~SparePages() {
    for (const auto& [size, open] : by_size_) unmap_fenced(open, size);
  }

  std::span<std::byte> take(size_t least) {
    const size_t size = std::bit_ceil(std::max<size_t>(least, sysconf(_SC_PAGESIZE)));
    const auto spare = by_size_.extract(size);
    return spare.empty() ? map_fenced(size) : std::span(spare.mapped(), size);
  }

  void put(std::span<std::byte> pages) {
    constexpr size_t kLargestKept = size_t{1} << 22;
    if (pages.size() > kLargestKept) return unmap_fenced(pages.data(), pages.size());
    by_size_.emplace(pages.size(), pages.data());
  }

 private:
  std::multimap<size_t, std::byte*> by_size_;
};

thread_local SparePages spare_pages;

}  // namespace

Fence::~Fence() { give_back(); }

void Fence::give_back() {
  if (!pages_.empty()) spare_pages.put(pages_);
  pages_ = held_ = {};
}

void Fence::hold(std::span<const std::byte> elements) {
  give_back();
  pages_ = spare_pages.take(elements.size());
  held_ = side_ == Side::End ? pages_.last(elements.size()) : pages_.first(elements.size());
  std::ranges::copy(elements, held_.begin());
}

bool Fence::stops(const void* address) const {
  const uintptr_t offset = reinterpret_cast<uintptr_t>(address) + kClosedBytes -
                           reinterpret_cast<uintptr_t>(pages_.data());
  return !pages_.empty() && offset < pages_.size() + 2 * kClosedBytes;
}

void report_bad_access(const Fence* tensor, std::span<const int64_t> shape, bool present,
                       std::string_view what, std::span<const int64_t> numbers) {
  fmt::print(stderr, "error: out of bounds: the kernel asked for {} [{}] of {}, which {}\n", what,
             fmt::join(numbers, ", "),
             tensor != nullptr ? fmt::format("'{}'", tensor->name()) : "a tensor of its own",
             present || tensor == nullptr ? fmt::format("has shape [{}]", fmt::join(shape, ", "))
                                          : "has no value");
  std::abort();
}

}  // namespace nnconform::kernels
