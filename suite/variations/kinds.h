#pragma once

#include <functional>

#include "kernels/activation.h"
#include "model/case.h"

// Each of these edits a copy of a valid case, and returns false if it does not apply. The result
// still has to get past the validator.
namespace nnconform::variations {

// types.cpp
bool to_float16(Case& test);
bool to_relaxed(Case& test);
bool to_quantized(Case& test, OperandType target);

// options.cpp
bool to_layout(Case& test, bool nchw);
bool with_activation(Case& test, FusedActivation activation);

// structure.cpp
bool feed(Case& test, const std::function<bool(int)>& wanted);  // Constants, by their index.
bool constants_as_inputs(Case& test);
bool everything_as_inputs(Case& test);
bool inputs_as_internal(Case& test);
bool outputs_as_internal(Case& test);
bool unknown_extents(Case& test);
bool unknown_ranks(Case& test);
bool short_output(Case& test);
bool second_run(Case& test);
bool concurrent(Case& test);

}  // namespace nnconform::variations
