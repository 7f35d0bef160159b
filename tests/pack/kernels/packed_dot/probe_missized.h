#pragma once

#include "generated/args/probe_missized.h"
#include "packed_dot.h"

namespace nnconform::kernels {

inline void probe_missized(const ProbeMissizedArgs& args) { packed_dot(args); }

}  // namespace nnconform::kernels
