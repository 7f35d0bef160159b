#pragma once

#include "generated/args/probe_loose.h"
#include "packed_dot.h"

namespace nnconform::kernels {

inline void probe_loose(const ProbeLooseArgs& args) { packed_dot(args); }

}  // namespace nnconform::kernels
