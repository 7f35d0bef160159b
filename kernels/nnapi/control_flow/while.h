#pragma once

#include <algorithm>

#include "generated/nnapi/args/while.h"
#include "kernels/common/results.h"

namespace nnconform::kernels {

inline void while_op(const WhileArgs& args) {
  std::vector<Tensor> values = args.values;
  while (args.condition.run(values).front().data.front() != std::byte{0}) {
    args.body.check_loop_timeout();
    std::vector<Tensor> carried = args.body.run(values);
    std::move(carried.begin(), carried.end(), values.begin());
  }
  return_values(std::move(values), args.results);
}

}  // namespace nnconform::kernels
