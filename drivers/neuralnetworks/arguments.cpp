#include "drivers/neuralnetworks/arguments.h"

#include <algorithm>
#include <utility>

#include "drivers/neuralnetworks/failure.h"

namespace nnconform::nnapi {

void Arguments::allow_padding(bool allow) {
  if (!inputs_.empty() || !outputs_.empty()) throw bad_state("an input or output is already set");
  padded_ = allow;
}

Shape Arguments::completed_shape(Port port, const ANeuralNetworksOperandType* type) const {
  const Operand& declared = port.operand(compiled_->model());
  if (type == nullptr) return declared.shape;
  Operand given = read_operand(*type);
  given.channel_quant = declared.channel_quant;
  if (!same_elements(given, declared)) {
    throw bad_data("{}: the type or quantization is not the model's", port.name());
  }
  if (!compatible(declared.shape, given.shape) ||
      merge(declared.shape, given.shape) != given.shape) {
    throw bad_data("{}: the shape {} changes what the model's {} specifies", port.name(),
                   shape_text(given.shape), shape_text(declared.shape));
  }
  return given.shape;
}

void Arguments::check_length(Port port, const Argument& argument) const {
  const size_t length = argument.bytes.size();
  if (length == 0 || std::cmp_greater(length, kNnapi.max_operand_bytes)) {
    throw bad_data("{}: the length is {}, must be from 1 to {}", port.name(), length,
                   kNnapi.max_operand_bytes);
  }
  if (!argument.shape || !fully_known(argument.shape)) return;
  const size_t size = byte_size(port.operand(compiled_->model()).type, *argument.shape);
  if (length < size || (length > size && !padded_)) {
    throw bad_data("{}: the length is {}, must be {}{} for the shape {}", port.name(), length,
                   padded_ ? "at least " : "", size, shape_text(argument.shape));
  }
}

void Arguments::add(Port port, Argument argument) {
  if (port.side == Side::Input && !argument.omitted() && !fully_known(argument.shape)) {
    throw bad_data("{} is {}, but its shape must be known by now", port.name(),
                   shape_text(argument.shape));
  }
  if (argument.bytes.data() != nullptr) check_length(port, argument);
  auto& arguments = port.side == Side::Input ? inputs_ : outputs_;
  if (arguments.contains(port.position)) throw bad_state(port.name() + " is already set");
  arguments[port.position] = std::move(argument);
}

void Arguments::set(Port port, const ANeuralNetworksOperandType* type,
                    std::span<std::byte> buffer) {
  add(port, {completed_shape(port, type), buffer});
}

void Arguments::set(Port port, const ANeuralNetworksOperandType* type,
                    const ANeuralNetworksMemory& memory, size_t offset, size_t length) {
  const Shape shape = completed_shape(port, type);
  if (memory.mapping) {
    return add(port, {shape, memory.mapping->region(offset, length, port.side), memory.mapping});
  }
  const Description& description = memory.slab->description();
  const std::vector<Role>& roles = description.roles;
  if (offset != 0 || length != 0) {
    throw bad_data("the offset and length must be 0 for a memory from a descriptor");
  }
  if (std::find(roles.begin(), roles.end(), Role{compiled_, port}) == roles.end()) {
    throw bad_data("{} of this compilation is not one of the memory's roles", port.name());
  }
  if (!compatible(shape, description.shape)) {
    throw bad_data("{} is {}, but the memory is {}", port.name(), shape_text(shape),
                   shape_text(description.shape));
  }
  add(port, {.shape = merge(shape, description.shape), .slab = memory.slab});
}

void Arguments::require_all_set() const {
  const auto require = [](Side side, const auto& arguments, const std::vector<int>& list) {
    for (int64_t position = 0; position < std::ssize(list); ++position) {
      if (!arguments.contains(position))
        throw bad_data("{} is not set", Port{side, position}.name());
    }
  };
  const Graph& graph = compiled_->model().graphs.front();
  require(Side::Input, inputs_, graph.inputs);
  require(Side::Output, outputs_, graph.outputs);
}

void Arguments::require_known_output_shapes() const {
  for (const auto& [position, output] : outputs_) {
    if (!output.omitted() && !fully_known(output.shape)) {
      throw bad_data("output {} is {}, but with dependencies its shape must be known", position,
                     shape_text(output.shape));
    }
  }
}

}  // namespace nnconform::nnapi
