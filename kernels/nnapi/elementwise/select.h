#pragma once

#include "generated/nnapi/args/select.h"

namespace nnconform::kernels {

inline void select(const SelectArgs& args) {
  for (Index i = 0; i < args.output.size(); ++i) {
    args.output[i] = args.condition[i] != 0 ? args.a[i] : args.b[i];
  }
}

}  // namespace nnconform::kernels
