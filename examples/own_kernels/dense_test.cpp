#include "dense.h"

#include "generated/nnapi/calls/fully_connected.h"

KERNEL_TEST(Dense, nnconform::nnapi::FullyConnectedCall<float>) {
  if (call.activation != 0) GTEST_SKIP() << "dense fuses no activation";
  dense(call.input.data(), call.weights.data(), call.bias.data(), call.output.data(),
        call.output.extent(0), call.weights.extent(0), call.weights.extent(1));
}
