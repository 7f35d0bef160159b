#pragma once

#include <span>
#include <vector>

#include "kernels/tensor.h"

// Fast kernels that move elements without looking at them. They return false for booleans and for
// types of under 8 bits, whose stored bytes the plain kernels tidy.
namespace nnconform::fast {

// The output has the input's elements in the same order, and may share their memory.
bool pass_on(const kernels::StoredInput& input, const kernels::StoredOutput& output);

// Axis i of the output is axis order[i] of the input.
bool permute(const Extents& order, const kernels::StoredInput& input,
             const kernels::StoredOutput& output);

bool join(int64_t axis, std::span<const kernels::Input<kernels::Stored>> inputs,
          const kernels::StoredOutput& output);

// Along each of the first axes, index i of the output reads index sources[axis][i] of the input.
// The other axes stay as they are.
bool pick(const std::vector<Extents>& sources, const kernels::StoredInput& input,
          const kernels::StoredOutput& output);

}  // namespace nnconform::fast
