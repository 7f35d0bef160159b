#pragma once

#include "generated/args/probe_tight.h"
#include "packed_dot.h"

namespace nnconform::kernels {

inline void probe_tight(const ProbeTightArgs& args) { packed_dot(args); }

}  // namespace nnconform::kernels
