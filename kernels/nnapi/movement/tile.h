#pragma once

#include "generated/nnapi/args/tile.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void tile(const TileArgs& args) { repeat_to_fill(args.input, args.output); }

}  // namespace nnconform::kernels
