#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// How the accesses of an op pack's kernels are checked. See docs/how-to/add-an-op.md.
namespace nnconform::kernels {

// `nnconform_add_ops` defines the macro.
#ifdef NNCONFORM_CHECK_ACCESSES
constexpr bool kChecksAccesses = true;
#else
constexpr bool kChecksAccesses = false;
#endif

// Holds a tensor's elements right beside memory that cannot be touched, so that a pointer which
// leaves them faults at once. Pages are coarse, so only one end of the elements can be that close.
class Fence {
 public:
  enum class Side : uint8_t { End, Start };

  Fence(std::string_view name, Side side) : name_(name), side_(side) {}
  Fence(const Fence&) = delete;
  Fence& operator=(const Fence&) = delete;
  ~Fence();

  // Replaces what it holds with a copy of these.
  void hold(std::span<const std::byte> elements);

  std::string_view name() const { return name_; }
  void* data() const { return held_.data(); }
  std::span<const std::byte> held() const { return held_; }
  // Whether the address is in the memory that cannot be touched.
  bool stops(const void* address) const;

 private:
  void give_back();

  std::string_view name_;
  Side side_;
  std::span<std::byte> pages_;  // The accessible ones.
  std::span<std::byte> held_;
};

// Says what a kernel did to a tensor, and aborts. The tensor has no fence if the kernel made it.
[[noreturn]] void report_bad_access(const Fence* tensor, std::span<const int64_t> shape,
                                    bool present, std::string_view what,
                                    std::span<const int64_t> numbers);

}  // namespace nnconform::kernels
