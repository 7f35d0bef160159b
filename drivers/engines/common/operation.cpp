#include "drivers/engines/common/operation.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

namespace nnconform::engines {
namespace {

template <class T>
T load(const void* data) {
  T value;
  std::memcpy(&value, data, sizeof value);
  return value;
}

float from_float16(uint16_t bits) {
  const int exponent = (bits >> 10) & 0x1f;
  const auto fraction = static_cast<float>(bits & 0x3ff);
  const float sign = (bits & 0x8000) != 0 ? -1.0F : 1.0F;
  if (exponent == 0x1f) return fraction == 0 ? sign * INFINITY : NAN;
  if (exponent == 0) return sign * std::ldexp(fraction, -24);
  return sign * std::ldexp(1024 + fraction, exponent - 25);
}

}  // namespace

uint32_t element_count(std::span<const uint32_t> extents) {
  return std::accumulate(extents.begin(), extents.end(), uint32_t{1}, std::multiplies());
}

Operand::Operand(const nnc_graph& graph, int32_t index, std::string role)
    : operand_(&graph.operands[index]), index_(index), role_(std::move(role)) {}

std::span<const float> Operand::channel_scales() const {
  if (operand_->channel_scales == nullptr) return {};
  return {operand_->channel_scales, operand_->channel_count};
}

Extents Operand::extents() const {
  const std::span<const int64_t> declared(operand_->extents, rank());
  if (std::ranges::count(declared, NNC_UNKNOWN) > 0) refuse("has an unknown extent");
  return {declared.begin(), declared.end()};
}

uint32_t Operand::rank() const {
  if (operand_->rank == NNC_UNKNOWN) refuse("has an unknown rank");
  return operand_->rank;
}

uint32_t Operand::wrap(int32_t axis) const { return axis < 0 ? axis + rank() : axis; }

void Operand::require_constant() const {
  if (!is_constant()) refuse("is not a constant");
}

const void* Operand::data() const {
  require_constant();
  return operand_->data;
}

bool Operand::as_bool() const { return load<uint8_t>(data()) != 0; }

int32_t Operand::as_int() const { return load<int32_t>(data()); }

std::vector<int32_t> Operand::as_ints() const {
  require_constant();
  std::vector<int32_t> values(operand_->size / sizeof(int32_t));
  std::memcpy(values.data(), data(), operand_->size);
  return values;
}

float Operand::as_float() const {
  const bool is_half = type() == NNC_FLOAT16 || type() == NNC_TENSOR_FLOAT16;
  return is_half ? from_float16(load<uint16_t>(data())) : load<float>(data());
}

Activation Operand::as_activation() const { return static_cast<Activation>(as_int()); }

void Operand::refuse(std::string_view predicate) const {
  throw Unsupported(role_ + " " + std::string(predicate));
}

size_t Operation::only(Positions positions, std::string_view role, std::string_view name) const {
  if (positions.count > 0) return positions.first;
  throw std::logic_error("this " + std::string(operation_->op) + " does not list the " +
                         std::string(role) + " '" + std::string(name) + "'");
}

bool Operation::has(std::string_view name) const {
  const auto [first, count] = signature().input(name);
  return count > 0 && has(first);
}

Operand Operation::input(std::string_view name) const {
  return input(only(signature().input(name), "input", name));
}

Operand Operation::output(std::string_view name) const {
  return output(only(signature().output(name), "output", name));
}

std::vector<Operand> Operation::inputs(std::string_view name) const {
  const auto [first, count] = signature().input(name);
  std::vector<Operand> members;
  members.reserve(count);
  for (size_t i = 0; i < count; ++i) members.push_back(input(first + i));
  return members;
}

std::vector<Operand> Operation::outputs(std::string_view name) const {
  const auto [first, count] = signature().output(name);
  std::vector<Operand> members;
  members.reserve(count);
  for (size_t i = 0; i < count; ++i) members.push_back(output(first + i));
  return members;
}

bool Operation::flag(std::string_view name) const {
  return has(name) ? input(name).as_bool() : signature().default_of(name) != 0;
}

int32_t Operation::integer(std::string_view name) const {
  return has(name) ? input(name).as_int() : static_cast<int32_t>(signature().default_of(name));
}

float Operation::real(std::string_view name) const {
  return has(name) ? input(name).as_float() : static_cast<float>(signature().default_of(name));
}

Operand Operation::input(size_t position) const {
  return {*graph_, operation_->inputs[position], "input " + std::to_string(position)};
}

Operand Operation::output(size_t position) const {
  return {*graph_, operation_->outputs[position], "output " + std::to_string(position)};
}

bool Operation::has(size_t position) const {
  return position < input_count() && !input(position).is_omitted();
}

bool Operation::flag(size_t position) const { return has(position) && input(position).as_bool(); }

int32_t Operation::int_or(size_t position, int32_t fallback) const {
  return has(position) ? input(position).as_int() : fallback;
}

std::vector<Operation> needed_operations(const nnc_graph& graph) {
  std::set<int32_t> needed(graph.outputs, graph.outputs + graph.output_count);
  const auto is_needed = [&](int32_t operand) { return needed.contains(operand); };
  std::vector<Operation> operations;
  for (size_t i = graph.operation_count; i-- > 0;) {
    const nnc_operation& operation = graph.operations[i];
    if (std::ranges::none_of(std::span(operation.outputs, operation.output_count), is_needed)) {
      continue;
    }
    needed.insert(operation.inputs, operation.inputs + operation.input_count);
    operations.emplace_back(graph, operation);
  }
  std::ranges::reverse(operations);
  return operations;
}

}  // namespace nnconform::engines
