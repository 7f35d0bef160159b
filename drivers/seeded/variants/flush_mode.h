#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace nnconform::variants {

// While one lives, an x86-64 or AArch64 processor takes this thread's denormals as zero, which
// reaches the intermediates of the reference's own kernels. Elsewhere it does nothing.
class FlushMode {
 public:
  FlushMode() { set_control(saved_ | kFlushBits); }
  FlushMode(const FlushMode&) = delete;
  FlushMode& operator=(const FlushMode&) = delete;
  ~FlushMode() { set_control(saved_); }

 private:
#if defined(__x86_64__)
  static constexpr uint64_t kFlushBits = 0x8040;  // FTZ and DAZ.
  static uint64_t control() { return _mm_getcsr(); }
  static void set_control(uint64_t bits) { _mm_setcsr(static_cast<unsigned>(bits)); }
#elif defined(__aarch64__)
  static constexpr uint64_t kFlushBits = uint64_t{1} << 24;  // FZ.
  static uint64_t control() {
    uint64_t bits = 0;
    asm volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
  }
  static void set_control(uint64_t bits) { asm volatile("msr fpcr, %0" : : "r"(bits)); }
#else
  static constexpr uint64_t kFlushBits = 0;
  static uint64_t control() { return 0; }
  static void set_control(uint64_t /*bits*/) {}
#endif

  uint64_t saved_ = control();
};

}  // namespace nnconform::variants
