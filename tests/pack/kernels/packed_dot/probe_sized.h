#pragma once

#include <cstdlib>
#include <string_view>

#include "generated/args/probe_sized.h"
#include "packed_dot.h"

namespace nnconform::kernels {

// Makes the mistake that PROBE_MISTAKE names, on a length that no example has.
inline void make_mistake(const ProbeSizedArgs& args, std::string_view mistake) {
  const Index last = args.M - 1;
  double& result = args.y[last];
  if (mistake == "tail") result -= args.x(last, args.K - 1) * (args.codes[args.K - 1] - 128);
  if (mistake == "axis") result += 0 * args.x(0, args.K);
  if (mistake == "flat") result += 0 * args.codes[args.K];
  if (mistake == "row") result += 0 * args.x.row(args.M).sum();
  if (mistake == "matrix") result += 0 * args.x.matrix(args.M + 1, args.K)(0, 0);
  if (mistake == "eigen") result += 0 * args.x.row(0)[args.K];
  if (mistake == "pointer") result += 0 * *args.x.end();
  if (mistake == "pointer_before") result += 0 * args.x.begin()[-1];
  if (mistake == "write") *args.y.end() = 0;
  if (mistake == "vector") result += static_cast<double>(args.x.shape()[2]);
  if (mistake == "throw") result += static_cast<double>(args.x.shape().at(2));
  if (mistake == "null") *static_cast<volatile char*>(std::getenv("PROBE_UNSET")) = 0;
}

inline void probe_sized(const ProbeSizedArgs& args) {
  packed_dot(args);
  const char* mistake = std::getenv("PROBE_MISTAKE");
  if (mistake != nullptr && args.K == 33) make_mistake(args, mistake);
}

}  // namespace nnconform::kernels
