#pragma once

#include <cstdint>
#include <vector>

namespace nnconform {

// What a file has said of an operand's type. Unless it is Known, `Operand::type` is a placeholder.
enum class Typing : uint8_t {
  Known,
  Missing,     // Not stated. `infer_types` fills in what it can.
  OutOfScope,  // No OperandType stands for it, as with a sequence or a tensor of strings.
};

// By graph, then by operand.
using Typings = std::vector<std::vector<Typing>>;

}  // namespace nnconform
