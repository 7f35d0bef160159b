#pragma once

#include "generated/nnapi/args/if.h"
#include "kernels/common/results.h"

namespace nnconform::kernels {

inline void if_op(const IfArgs& args) {
  const Subgraph& branch = args.condition[0] != 0 ? args.then_graph : args.else_graph;
  return_values(branch.run(args.arguments), args.results);
}

}  // namespace nnconform::kernels
