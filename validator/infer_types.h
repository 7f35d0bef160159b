#pragma once

#include <string>
#include <vector>

#include "model/model.h"
#include "model/typing.h"

namespace nnconform {

// An operation that the validator cannot judge. What it says of one would be about placeholders.
struct UncheckedOperation {
  enum class Cause : uint8_t {
    NoSpec,
    OtherVersion,   // The model states a version of the op set that the specs do not cover.
    OutOfScope,     // It reads or writes a value such as a sequence.
    UntypedInput,   // It reads what an unchecked or an invalid operation made.
    UntypedOutput,  // Its spec allows several types for an output, and the file states none.
  };

  int graph;
  int operation;
  Cause cause;

  bool operator==(const UncheckedOperation&) const = default;
};

// Gives a type to each operand that is Missing one, where the specs decide it, and marks it Known.
// An operation with wrong types is given the closest legal ones, and is left for `validate` to
// report, as is one with wrong counts. Nothing is inferred in a model that breaks an operand or a
// graph rule. Safe on any model, if `typings` has an entry for each of its operands.
//
// Returns the unchecked operations, by graph and in running order.
std::vector<UncheckedOperation> infer_types(Model& model, Typings& typings);

// A clause such as "there is no spec for 'Gelu' of the domain 'com.microsoft'".
std::string why_unchecked(const Model& model, const UncheckedOperation& unchecked);

}  // namespace nnconform
