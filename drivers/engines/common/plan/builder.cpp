#include "drivers/engines/common/plan/builder.h"

#include <algorithm>

namespace nnconform::engines::plan {
namespace {

bool allows(const nnc_operand& declared, const Extents& extents) {
  if (declared.rank == NNC_UNKNOWN) return true;
  return std::ranges::equal(
      std::span(declared.extents, declared.rank), extents,
      [](int64_t stated, uint32_t found) { return stated == NNC_UNKNOWN || stated == found; });
}

}  // namespace

Builder::Builder(const nnc_graph& graph)
    : operands_(graph.operands, graph.operands + graph.operand_count), graph_(graph) {
  graph_.operands = operands_.data();
}

Program Builder::build() && {
  for (const Operation& op : needed_operations(graph_)) add_operation(op);
  for (const int32_t index : std::span(graph_.outputs, graph_.output_count)) {
    const Tensor& tensor = tensors_.at(index);
    // An engine may read past the end of what it is given, and the caller leaves no room for that.
    program_.bind_output(tensor, !buffers_read_.contains(tensor.buffer));
  }
  return std::move(program_);
}

void Builder::add_operation(const Operation& op) {
  try {
    const Results results = translate(op);
    for (size_t i = 0; i < op.output_count(); ++i) {
      define(op.output(i), convert(results.tensors.at(i), format_of(op.output(i))));
    }
  } catch (const Unsupported& reason) {
    throw Unsupported(std::string(op.name()) + ": " + reason.what());
  }
}

void Builder::define(const Operand& operand, const Tensor& tensor) {
  nnc_operand& declared = operands_[operand.index()];
  if (!allows(declared, tensor.extents)) {
    throw std::logic_error("operand " + std::to_string(operand.index()) +
                           " is declared with another shape than the adapter infers");
  }
  std::vector<int64_t>& extents = inferred_extents_[operand.index()];
  extents.assign(tensor.extents.begin(), tensor.extents.end());
  declared.rank = static_cast<int32_t>(extents.size());
  declared.extents = extents.data();
  tensors_[operand.index()] = tensor;
}

Tensor Builder::read(const Operand& operand) {
  const int32_t index = operand.index();
  if (operand.is_constant() && !tensors_.contains(index)) {
    tensors_[index] = program_.constant(format_of(operand), operand.extents(), operand.data());
  }
  if (operand.is_graph_input() && !tensors_.contains(index)) {
    tensors_[index] = allocate(format_of(operand), operand.extents());
    const std::span listed(graph_.inputs, graph_.input_count);
    program_.bind_input(std::ranges::find(listed, index) - listed.begin(), tensors_[index]);
  }
  const Tensor& tensor = tensors_.at(index);
  buffers_read_.insert(tensor.buffer);
  return tensor;
}

Tensor Builder::widen(const Tensor& tensor) {
  return tensor.type() == NNC_TENSOR_INT32 ? tensor : convert(tensor, {});
}

Tensor Builder::convert(const Tensor& tensor, const Format& format) {
  if (tensor.format == format) return tensor;
  const Tensor wide = tensor.type() == NNC_TENSOR_FLOAT32 ? tensor : convert_float32(tensor, {});
  return format.type == NNC_TENSOR_FLOAT32 ? wide : convert_float32(wide, format);
}

Tensor Builder::allocate(const Format& format, const Extents& extents) {
  return program_.allocate(format, extents);
}

Tensor Builder::floats(const std::vector<float>& values) {
  return program_.constant({}, {static_cast<uint32_t>(values.size())}, values.data());
}

Tensor Builder::filled(const Format& format, const Extents& extents, uint32_t bits) {
  const size_t size = format.element_size();
  std::vector<uint8_t> bytes(element_count(extents) * size);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = bits >> (i % size * 8);
  return program_.constant(format, extents, bytes.data());
}

Tensor Builder::pad(const Tensor& tensor, const Padding& padding, uint32_t bits) {
  Tensor result = copy(tensor);
  for (uint32_t axis = 0; axis < tensor.rank(); ++axis) {
    if (padding.before[axis] == 0 && padding.after[axis] == 0) continue;
    const auto border = [&](uint32_t size) {
      Extents extents = result.extents;
      extents[axis] = size;
      return filled(tensor.format, extents, bits);
    };
    result = concatenate({border(padding.before[axis]), result, border(padding.after[axis])}, axis);
  }
  return result;
}

}  // namespace nnconform::engines::plan
