#include "kernels/vectors/instruction_set.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace nnconform::fast {
namespace {

std::atomic<InstructionSet>& chosen_instruction_set() {
  static std::atomic<InstructionSet> chosen = widest_instruction_set();
  return chosen;
}

}  // namespace

std::string_view name_of(InstructionSet set) {
  constexpr std::array kNames = {"baseline", "AVX2", "AVX-512", "AVX-512 with VNNI"};
  return kNames.at(static_cast<size_t>(set));
}

// Highway's library would say this too, but loading its release 1.0 costs each process 4 ms.
InstructionSet widest_instruction_set() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))) {
    return InstructionSet::Baseline;
  }
  if (!(__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))) {
    return InstructionSet::Avx2;
  }
  return __builtin_cpu_supports("avx512vnni") ? InstructionSet::Avx512Vnni : InstructionSet::Avx512;
#else
  return InstructionSet::Baseline;
#endif
}

InstructionSet instruction_set() { return chosen_instruction_set(); }

void use_instruction_set(InstructionSet set) {
  chosen_instruction_set() = std::min(set, widest_instruction_set());
}

}  // namespace nnconform::fast
