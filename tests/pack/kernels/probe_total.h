#pragma once

#include <numeric>

#include "generated/args/probe_total.h"

namespace nnconform::kernels {

template <class Real>
void probe_total(const ProbeTotalArgs<Real>& args) {
  args.total[0] = std::accumulate(args.x.begin(), args.x.end(), static_cast<Real>(args.start));
}

}  // namespace nnconform::kernels
