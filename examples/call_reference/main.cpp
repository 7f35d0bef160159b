#include <iostream>
#include <unsupported/Eigen/CXX11/Tensor>

#include "library/reference.h"

using namespace nnconform::library;

int main() {
  Eigen::Tensor<float, 4> x(1, 1, 4, 4);
  x.setConstant(1);
  const std::vector<float> w = {1, 2, 3, 4};
  const Call conv = {.op = "Conv",
                     .opset = "onnx",
                     .operands = {{"x", x}, {"w", Array(w, {1, 1, 2, 2})}, {"strides", {2, 2}}}};

  auto y = reference(conv).front().as<Eigen::Tensor<float, 4>>();
  std::cout << compare({y}, conv) << '\n';
  y(0, 0, 1, 0) += 0.5F;
  std::cout << compare({y}, conv) << '\n';
}
