#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace nnconform {

inline constexpr int kMostFreedMemoryKept = 512 << 20;  // Bytes.

// For a program that makes and frees large tensors all the time. By default glibc gives each back
// to the system, whose fresh pages cost more than most kernels. Call it before any thread starts.
inline void reuse_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, kMostFreedMemoryKept);
  mallopt(M_ARENA_MAX, 1);  // The other threads' arenas ignore those two.
#endif
}

}  // namespace nnconform
