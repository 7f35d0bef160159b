#pragma once

#include "generated/args/if.h"
#include "kernels/nnapi/control_flow/results.h"

namespace nnconform::kernels {

inline void if_op(const IfArgs& args) {
  const Subgraph& branch = args.condition[0] != 0 ? args.then_graph : args.else_graph;
  return_values(branch.run(args.arguments), args.results);
}

}  // namespace nnconform::kernels
