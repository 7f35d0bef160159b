#pragma once

#include <algorithm>

#include "generated/nnapi/args/argmax.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

inline void argmax(const ArgmaxArgs& args) {
  for_each_lane(args, [](auto x, auto index) {
    index[0] = static_cast<int32_t>(std::max_element(x.begin(), x.end()) - x.begin());
  });
}

}  // namespace nnconform::kernels
