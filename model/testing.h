#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/case.h"

// Builds small models for unit tests.
namespace nnconform::test {

inline constexpr OperandType kF32 = OperandType::TensorFloat32;
inline constexpr OperandType kF16 = OperandType::TensorFloat16;
inline constexpr OperandType kI32 = OperandType::TensorInt32;
inline constexpr OperandType kQuant8 = OperandType::TensorQuant8;

using Values = std::vector<double>;

// Shapes are written as in a case file, and each call returns an operand's index.
class CaseBuilder {
 public:
  explicit CaseBuilder(const OpSet& set = kNnapi) { case_.model = {{Graph()}, false, &set}; }

  int temporary(OperandType type, const Extents& shape) {
    case_.graph().operands.push_back({.type = type,
                                      .shape = declared_shape(*case_.model.op_set, type, shape),
                                      .scale = is_scaled(type) ? 1.0F : 0});
    return static_cast<int>(case_.graph().operands.size()) - 1;
  }

  int constant(OperandType type, const Extents& shape, const Values& values) {
    const int index = temporary(type, shape);
    operand(index).lifetime = Lifetime::Constant;
    operand(index).data = pack(type, values);
    return index;
  }

  int int32(double value) { return constant(OperandType::Int32, {}, {value}); }

  int input(OperandType type, const Extents& shape, const Values& values = {}) {
    return bind(Lifetime::Input, case_.graph().inputs, {shape, pack(type, values)}, type);
  }

  int output(OperandType type, const Extents& shape, const Values& values = {}) {
    return bind(Lifetime::Output, case_.graph().outputs, {shape, pack(type, values)}, type);
  }

  void operation(std::string op, std::vector<int> inputs, std::vector<int> outputs) {
    case_.graph().operations.push_back({std::move(op), std::move(inputs), std::move(outputs)});
  }

  Operand& operand(int index) { return case_.graph().operands[index]; }
  Case& built() { return case_; }

 private:
  int bind(Lifetime lifetime, std::vector<int>& list, Tensor tensor, OperandType type) {
    const int index = temporary(type, tensor.shape);
    operand(index).lifetime = lifetime;
    list.push_back(index);
    case_.bindings[index].tensor = std::move(tensor);
    return index;
  }

  Case case_{.name = "case"};
};

// Operands 0 and 1 are the inputs, 2 is the activation and 3 is the output.
inline Case add_case(OperandType type, const Values& a, const Values& b, const Values& sum) {
  CaseBuilder builder;
  const Extents shape = {std::ssize(a)};
  const std::vector inputs = {builder.input(type, shape, a), builder.input(type, shape, b),
                              builder.int32(0)};
  builder.operation("ADD", inputs, {builder.output(type, shape, sum)});
  return builder.built();
}

}  // namespace nnconform::test
