#pragma once

#include <algorithm>

namespace nnconform::kernels {

// output = formula(input), element by element.
template <class Args, class Formula>
void for_each_element(const Args& args, Formula formula) {
  std::transform(args.input.begin(), args.input.end(), args.output.begin(), formula);
}

}  // namespace nnconform::kernels
