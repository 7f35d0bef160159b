#include "kernels/fast/routines.h"

namespace nnconform::fast {

const InstructionSet& best_instruction_set() {
  static const InstructionSet* const best = [] {
    for (const InstructionSet* set : {avx2(), neon()}) {
      if (set != nullptr) return set;
    }
    return portable();
  }();
  return *best;
}

}  // namespace nnconform::fast
