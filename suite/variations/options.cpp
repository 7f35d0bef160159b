// Variations that set an operation's options, and work out the expected values from the old ones.
#include <map>
#include <utility>

#include "model/layout.h"
#include "model/quantization.h"
#include "suite/common/case_edit.h"
#include "suite/variations/kinds.h"

namespace nnconform::variations {
namespace {

// The value of a scalar input: 0 if it is not listed, nothing if it is not a constant.
std::optional<double> constant_value(const Case& test, const Signature& signature, int slot) {
  if (signature.operands(slot).empty()) return 0;
  const Operand& operand = test.graph().operands[signature.operands(slot).front()];
  if (operand.lifetime != Lifetime::Constant) return std::nullopt;
  return load(operand.type, operand.data, 0);
}

// An input that is not listed is appended, which suits a layout flag.
void set_scalar(Case& test, Operation& operation, Positions positions, OperandType type,
                double value) {
  if (positions.count == 0) return operation.inputs.push_back(add_scalar(test, type, value));
  int& index = operation.inputs[positions.first];
  if (count_reads(test.graph(), index) > 1) {
    index = add_scalar(test, type, value);
  } else {
    test.graph().operands[index].data = pack(type, std::vector{value});
  }
}

void transpose_operand(Case& test, int index, bool nchw) {
  const auto axes = [&](const auto& entries) {
    return nchw ? axes_to_nchw(entries) : axes_to_nhwc(entries);
  };
  const Extents shape = actual_shape(test, index).value_or(Extents{});
  const auto image = [&](const std::vector<double>& values) {
    // A tensor of rank 1 with a layout holds an image's extents.
    if (shape.size() == 1) return axes(values);
    return nchw ? image_to_nchw(values, shape) : image_to_nhwc(values, shape);
  };
  Operand& operand = test.graph().operands[index];
  if (Bytes* data = data_of(test, index)) {
    *data = pack(operand.type, image(unpack(operand.type, *data)));
  }
  if (shape.size() != 4) return;
  if (operand.shape) operand.shape = axes(*operand.shape);
  if (const auto bound = test.bindings.find(index); bound != test.bindings.end()) {
    bound->second.tensor.shape = axes(shape);
    bound->second.bound = image(bound->second.bound);
    bound->second.unbiased.clear();
  }
}

}  // namespace

bool to_layout(Case& test, bool nchw) {
  Graph& graph = test.graph();
  std::map<int, bool> is_image;  // Every use of an operand must agree.
  for (Operation& operation : graph.operations) {
    const Signature signature = signature_of(test.model, graph, operation);
    int flag = kNoSlot;
    bool agreed = true;
    signature.for_each_operand([&](int slot, int index) {
      const int layout = signature.table->slots[slot].layout;
      if (layout != kNoSlot) flag = layout;
      const bool image = layout != kNoSlot;
      agreed = is_image.emplace(index, image).first->second == image && agreed;
    });
    if (!agreed) return false;
    if (flag == kNoSlot) continue;
    const auto value = constant_value(test, signature, flag);
    if (!value || (*value != 0) == nchw) return false;
    set_scalar(test, operation, signature.positions[flag], OperandType::Bool, nchw ? 1 : 0);
  }
  std::erase_if(is_image, [](const auto& entry) { return !entry.second; });
  for (const auto& [index, image] : is_image) transpose_operand(test, index, nchw);
  return !is_image.empty();
}

bool with_activation(Case& test, FusedActivation activation) {
  Operation& operation = test.graph().operations.back();
  const Signature signature = signature_of(test.model, test.graph(), operation);
  const int slot = signature.table->fused_activation;
  const int index = operation.outputs.front();
  if (slot == kNoSlot || constant_value(test, signature, slot) != 0 ||
      !test.bindings.contains(index)) {
    return false;
  }
  Tensor& expected = test.bindings.at(index).tensor;
  const Operand& output = test.graph().operands[index];
  std::vector<double> values = decode(output, expected.shape, expected.data);
  for (double& value : values) value = activate(activation, value);
  const Bytes clipped = encode(output, expected.shape, std::move(values));
  // An activation that clips nothing tests nothing.
  if (std::exchange(expected.data, clipped) == clipped) return false;
  test.bindings.at(index).unbiased.clear();
  set_scalar(test, operation, signature.positions[slot], OperandType::Int32,
             static_cast<double>(activation));
  return true;
}

}  // namespace nnconform::variations
