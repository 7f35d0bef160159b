#include "kernels/fast/routines.h"

namespace nnconform::fast {

void Bins::add(Index cell, double weight) {
  for (Index i = std::ssize(taps) - 1; i >= starts.back() && taps[i].cell >= cell; --i) {
    if (taps[i].cell == cell) {
      taps[i].weight += weight;
      return;
    }
  }
  taps.push_back({cell, weight});
}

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
