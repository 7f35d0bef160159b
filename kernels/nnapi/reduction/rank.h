#pragma once

#include "generated/nnapi/args/rank.h"

namespace nnconform::kernels {

inline void rank(const RankArgs& args) {
  args.output[0] = static_cast<int32_t>(args.input.shape.size());
}

}  // namespace nnconform::kernels
