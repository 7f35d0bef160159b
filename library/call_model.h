#pragma once

#include <span>
#include <string>
#include <vector>

#include "library/call.h"
#include "model/case.h"

// Turns a call into a case of one operation, by choosing its form, its types and its outputs.
namespace nnconform::library {

struct CallModel {
  Case test;                        // With its inputs bound if it is valid, and nothing expected.
  std::vector<std::string> places;  // By operand: "Conv, input 'w'".
  Diagnostics diagnostics;          // What the validator finds, already in the call's terms.

  // Puts operands' names in place of their numbers.
  Diagnostics in_own_terms(Diagnostics found) const;
};

// `hints` has one for each output, or none. Unlike `call.outputs`, each only settles what would
// otherwise be open.
CallModel model_of(const Call& call, std::span<const Output> hints = {});

Quantization quantization_of(const Operand& operand);
Array array_of(const Operand& operand, Tensor tensor);

}  // namespace nnconform::library
