#pragma once

#include <cstdint>
#include <string_view>

namespace nnconform::fast {

// What the vector loops run on. A processor that has one has all the earlier ones.
enum class InstructionSet : uint8_t {
  Baseline,  // What every processor of the architecture has, such as NEON on aarch64.
  Avx2,
  Avx512,
  Avx512Vnni,
};

std::string_view name_of(InstructionSet set);

InstructionSet widest_instruction_set();

// The widest, unless a test or a benchmark has chosen an earlier one.
InstructionSet instruction_set();
void use_instruction_set(InstructionSet set);

}  // namespace nnconform::fast
