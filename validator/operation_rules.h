#pragma once

#include "validator/frame.h"

// Walks an operation's table. The validator and the executor both come through here, and differ
// only in how much their scope knows.
namespace nnconform {

enum class Stage : uint8_t {
  Validation,  // What is unknown fails nothing.
  Run,         // Everything is known, so a check that cannot be decided has overflowed, and fails.
};

// Runs the checks that follow those of the signature, and adds the inferred output shapes to
// `scope`, which is the frame's.
void check_operation(const Frame& frame, Stage stage, Scope& scope, Diagnostics& diagnostics);

// Checks the shape that a kernel gave an output against the declared one.
void check_result_shape(const Frame& frame, int slot, int member, const Extents& extents,
                        Diagnostics& diagnostics);

// The level that the form, the type row and the spec's conditions need.
int feature_level(const Frame& frame);

}  // namespace nnconform
