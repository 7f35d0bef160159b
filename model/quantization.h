#pragma once

#include <vector>

#include "model/model.h"

namespace nnconform {

// The real numbers that an operand's bytes stand for. Booleans become 0 or 1, and TENSOR_INT32
// ignores its scale. `extents` is read only to find the channels of a per-channel tensor.
template <class Number = double>
std::vector<Number> decode(const Operand& operand, const Extents& extents, ByteSpan data);

// The inverse. Halves round away from real zero, and results beyond the type's range saturate.
template <class Number = double>
Bytes encode(const Operand& operand, const Extents& extents, std::vector<Number> reals);

}  // namespace nnconform
