#pragma once

#include "generated/args/probe_undrawn.h"
#include "packed_dot.h"

namespace nnconform::kernels {

inline void probe_undrawn(const ProbeUndrawnArgs& args) { packed_dot(args); }

}  // namespace nnconform::kernels
