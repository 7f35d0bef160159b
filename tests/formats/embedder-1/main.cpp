// Validates a model whose output has the wrong shape.
#include <iostream>

#include "validator/validator.h"

int main() {
  using namespace nnconform;
  const Operand input{OperandType::TensorFloat32, Extents{2, 3}, Lifetime::Input};
  const Operand output{OperandType::TensorFloat32, Extents{3, 2}, Lifetime::Output};
  const Graph graph{.operands = {input, output},
                    .operations = {{"RELU", {0}, {1}}},
                    .inputs = {0},
                    .outputs = {1}};

  const Validation result = validate(Model{{graph}});
  std::cout << (result.valid() ? "valid" : to_string(result.diagnostics)) << '\n';
  return result.valid() ? 0 : 1;
}
