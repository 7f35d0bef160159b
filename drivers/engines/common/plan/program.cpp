#include "drivers/engines/common/plan/program.h"

#include <algorithm>
#include <memory>

#include "drivers/engines/common/listing.h"

namespace nnconform::engines::plan {
namespace {

// Unlike memcpy, it takes the null pointer of an empty tensor.
void copy_bytes(const void* from, size_t size, void* to) {
  std::copy_n(static_cast<const std::byte*>(from), size, static_cast<std::byte*>(to));
}

}  // namespace

Tensor Program::allocate(const Format& format, const Extents& extents) {
  Tensor tensor{format, extents, sizes_.size()};
  sizes_.push_back(tensor.bytes());
  return tensor;
}

Tensor Program::constant(const Format& format, const Extents& extents, const void* data) {
  Tensor tensor = allocate(format, extents);
  std::byte* address = constant_storage_.emplace_back(tensor.bytes()).data();
  copy_bytes(data, tensor.bytes(), address);
  constants_[tensor.buffer] = address;
  return tensor;
}

void Program::bind_output(const Tensor& tensor, bool in_place) {
  const auto shares = [&](const Output& other) { return other.tensor.buffer == tensor.buffer; };
  const bool has_own_buffer = sizes_[tensor.buffer] == tensor.bytes() &&
                              !constants_.contains(tensor.buffer) &&
                              std::ranges::none_of(outputs_, shares);
  outputs_.push_back({tensor, in_place && has_own_buffer && tensor.count() > 0});
}

void Program::report_shapes(const nnc_request& request) const {
  for (size_t i = 0; i < outputs_.size(); ++i) {
    const Tensor& tensor = outputs_[i].tensor;
    if (tensor.rank() > NNC_MAX_OUTPUT_RANK) throw std::length_error("an output has too many axes");
    request.outputs[i].rank = static_cast<int32_t>(tensor.rank());
    std::ranges::copy(tensor.extents, request.outputs[i].extents);
  }
}

void Program::execute(const nnc_request& request) const {
  report_shapes(request);
  Memory memory(*this);
  for (size_t i = 0; i < outputs_.size(); ++i) {
    if (request.outputs[i].capacity < outputs_[i].tensor.bytes()) {
      throw Insufficient("output " + std::to_string(i) + " is too small");
    }
    if (outputs_[i].in_place) memory.place(outputs_[i].tensor, request.outputs[i].data);
  }
  for (const auto& [position, tensor] : inputs_) {
    const nnc_input& input = request.inputs[position];
    if (input.absent != 0 || input.size != tensor.bytes()) {
      throw std::invalid_argument("input " + std::to_string(position) + " has the wrong size");
    }
    copy_bytes(input.data, input.size, memory[tensor]);
  }
  for (const Step& step : steps_) step.run(memory);
  for (size_t i = 0; i < outputs_.size(); ++i) {
    const auto& [tensor, in_place] = outputs_[i];
    if (!in_place) copy_bytes(memory[tensor], tensor.bytes(), request.outputs[i].data);
  }
}

std::string Program::listing() const {
  std::string text;
  for (const auto& [position, tensor] : inputs_) {
    text += "input " + std::to_string(position) + " is " + to_string(tensor) + "\n";
  }
  for (const Step& step : steps_) text += step.text() + "\n";
  return text + "it returns " +
         joined(outputs_, [](const Output& output) { return to_string(output.tensor); });
}

void* Memory::operator[](const Tensor& tensor) {
  std::byte*& address = addresses_[tensor.buffer];
  if (address == nullptr) address = storage_.emplace_back(program_.sizes_[tensor.buffer]).data();
  return address + tensor.offset;
}

void* Memory::scratch(size_t bytes, size_t alignment) {
  size_t room = bytes + alignment;
  void* start = storage_.emplace_back(room).data();
  return std::align(alignment, bytes, start, room);
}

void Memory::place(const Tensor& tensor, void* address) {
  addresses_[tensor.buffer] = static_cast<std::byte*>(address);
}

}  // namespace nnconform::engines::plan
