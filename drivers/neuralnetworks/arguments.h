#pragma once

#include <map>
#include <memory>
#include <span>

#include "drivers/neuralnetworks/compilation.h"

namespace nnconform::nnapi {

// Where an execution reads an input or writes an output.
struct Argument {
  Shape shape;
  std::span<std::byte> bytes;
  std::shared_ptr<const Mapping> mapping;  // Keeps the bytes mapped.
  std::shared_ptr<Slab> slab;              // In place of bytes.

  bool omitted() const { return bytes.data() == nullptr && !slab; }
};

// The inputs and outputs of an execution. A call that throws changes nothing.
class Arguments {
 public:
  explicit Arguments(std::shared_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

  void allow_padding(bool allow);
  // A null buffer leaves the argument out. `type` may be null.
  void set(Port port, const ANeuralNetworksOperandType* type, std::span<std::byte> buffer);
  void set(Port port, const ANeuralNetworksOperandType* type, const ANeuralNetworksMemory& memory,
           size_t offset, size_t length);

  void require_all_set() const;
  void require_known_output_shapes() const;

  const Compiled& compiled() const { return *compiled_; }
  // By position.
  const std::map<int64_t, Argument>& inputs() const { return inputs_; }
  const std::map<int64_t, Argument>& outputs() const { return outputs_; }

 private:
  Shape completed_shape(Port port, const ANeuralNetworksOperandType* type) const;
  void check_length(Port port, const Argument& argument) const;
  void add(Port port, Argument argument);

  std::shared_ptr<const Compiled> compiled_;
  std::map<int64_t, Argument> inputs_;
  std::map<int64_t, Argument> outputs_;
  bool padded_ = false;
};

}  // namespace nnconform::nnapi
