#pragma once

#include <sys/mman.h>

#include <cstdlib>

#include "drivers/protocol/freed_memory.h"

namespace nnconform::cli {

// With a real model's tensors, fresh pages from the system take longer than the engine. So this
// program and the drivers that it starts reuse their memory, and ask for huge pages.
inline void tune_memory_for_large_tensors() {
  reuse_freed_memory();
  // Once freed, this block is the top of the heap, from which later ones are cut.
  constexpr size_t kHugePage = 2 << 20;
  constexpr size_t kBlock = kMostFreedMemoryKept - 2 * kHugePage;
  if (void* block = std::aligned_alloc(kHugePage, kBlock)) {
    madvise(block, kBlock, MADV_HUGEPAGE);
    std::free(block);
  }
  // glibc reads these only when a program starts. A user's own setting stays.
  setenv("GLIBC_TUNABLES",
         "glibc.malloc.hugetlb=1:glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1073741824",
         0);
}

}  // namespace nnconform::cli
