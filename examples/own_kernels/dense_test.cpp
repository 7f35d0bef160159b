#include "dense.h"

#include <cmath>

#include "generated/nnapi/calls/fully_connected.h"

// The limits of NNAPI's activations: none, relu, relu1 and relu6.
constexpr Clamp kClamps[] = {{-INFINITY, INFINITY}, {0, INFINITY}, {-1, 1}, {0, 6}};

KERNEL_TEST(Dense, nnconform::nnapi::FullyConnectedCall<float>) {
  dense(call.input.data(), call.weights.data(), call.bias.data(), call.output.data(),
        call.output.extent(0), call.weights.extent(0), call.weights.extent(1),
        kClamps[call.activation]);
}
