#pragma once

#include "kernels/common/lanes.h"

namespace nnconform::kernels::onnx {

// Each result combines `start` with the elements of its lane up to its own place.
template <class Args, class Real, class Combine>
void run_along_lanes(const Args& args, Real start, Combine combine, bool exclusive = false,
                     bool reverse = false) {
  for_each_lane(args, [&](auto x, auto y) {
    Real total = start;
    for (Index step = 0; step < x.size(); ++step) {
      const Index i = reverse ? x.size() - 1 - step : step;
      const Real next = combine(total, x[i]);
      y[i] = exclusive ? total : next;
      total = next;
    }
  });
}

}  // namespace nnconform::kernels::onnx
