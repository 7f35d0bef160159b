#include "kernels/fast/routines.h"

namespace nnconform::fast {

const LoopTable& best_instruction_set() {
  static const LoopTable* const best = [] {
    for (const LoopTable* set : {avx2(), neon()}) {
      if (set != nullptr) return set;
    }
    return portable();
  }();
  return *best;
}

}  // namespace nnconform::fast
