#include <cmath>

#include "generated/calls/example_rms_norm.h"

#ifdef __FLT16_MAX__
using Half = _Float16;
#else
using Half = float;
#endif

using nnconform::nnapi::ExampleRmsNormCall;

KERNEL_TEST(RmsNorm, ExampleRmsNormCall<float>, ExampleRmsNormCall<Half>) {
  if (call.weight.rank() > 1) GTEST_SKIP() << "only the last axis";
  for (int64_t start = 0; start < call.input.size(); start += call.width) {
    float squares = 0;
    for (const float x : call.input.values.subspan(start, call.width)) squares += x * x;
    const float factor = 1 / std::sqrt(squares / call.width + call.epsilon);
    for (int64_t i = 0; i < call.width; ++i) {
      call.output[start + i] = factor * call.input[start + i] * call.weight[i];
    }
  }
}

TEST(Ordinary, RunsBesideTheKernels) { EXPECT_EQ(nnconform::bound_kernels().size(), 1); }

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return nnconform::run_kernel_tests();
}
