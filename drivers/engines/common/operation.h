// Views of a valid model, for engines that fix shapes and parameters before they run. Asking for
// something that is only known at run time throws Unsupported.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drivers/engines/common/errors.h"
#include "drivers/engines/common/forms.h"
#include "nnconform/plugin.h"

namespace nnconform::engines {

using Extents = std::vector<uint32_t>;

uint32_t element_count(std::span<const uint32_t> extents);

// NNAPI's fused activation codes.
enum class Activation { None = 0, Relu = 1, Relu1 = 2, Relu6 = 3 };

class Operand {
 public:
  // `role` names it in messages, such as "input 2".
  Operand(const nnc_graph& graph, int32_t index, std::string role);

  int32_t index() const { return index_; }
  int32_t type() const { return operand_->type; }
  float scale() const { return operand_->scale; }
  int32_t zero_point() const { return operand_->zero_point; }
  int32_t channel_dim() const { return operand_->channel_dim; }
  // Empty unless it is quantized per channel.
  std::span<const float> channel_scales() const;

  bool is_constant() const { return operand_->lifetime == NNC_LIFETIME_CONSTANT; }
  bool is_graph_input() const { return operand_->lifetime == NNC_LIFETIME_INPUT; }
  bool is_omitted() const { return operand_->lifetime == NNC_LIFETIME_OMITTED; }

  Extents extents() const;
  uint32_t rank() const;
  // Counts a negative axis from the end.
  uint32_t wrap(int32_t axis) const;

  void require_constant() const;
  const void* data() const;
  bool as_bool() const;
  int32_t as_int() const;
  std::vector<int32_t> as_ints() const;
  // Of a FLOAT32 or a FLOAT16, or the first element of such a tensor.
  float as_float() const;
  Activation as_activation() const;

  // Throws Unsupported, with the role as the subject of `predicate`.
  [[noreturn]] void refuse(std::string_view predicate) const;

 private:
  const nnc_operand* operand_;
  int32_t index_;
  std::string role_;
};

class Operation {
 public:
  Operation(const nnc_graph& graph, const nnc_operation& operation)
      : graph_(&graph), operation_(&operation) {}

  std::string_view name() const { return operation_->op; }

  // By the names in the operation's spec. forms.h says what a wrong name does.

  std::string_view form() const { return signature().form(); }
  // Whether the spec has this input, for a translation that serves several operations.
  bool takes(std::string_view name) const { return signature().takes(name); }
  // Whether an input is listed and not omitted.
  bool has(std::string_view name) const;
  Operand input(std::string_view name) const;
  Operand output(std::string_view name) const;
  // The members of a variadic operand.
  std::vector<Operand> inputs(std::string_view name) const;
  std::vector<Operand> outputs(std::string_view name) const;
  // The value of a constant, or the spec's default if the operation has none.
  bool flag(std::string_view name) const;
  int32_t integer(std::string_view name) const;
  float real(std::string_view name) const;

  // By position, which also serves the operations of an op pack.

  size_t input_count() const { return operation_->input_count; }
  size_t output_count() const { return operation_->output_count; }
  bool has(size_t position) const;
  Operand input(size_t position) const;
  Operand output(size_t position = 0) const;
  // These read trailing inputs, which may be left off the list.
  bool flag(size_t position) const;
  int32_t int_or(size_t position, int32_t fallback) const;

 private:
  Signature signature() const { return {*graph_, *operation_}; }
  size_t only(Positions positions, std::string_view role, std::string_view name) const;

  const nnc_graph* graph_;
  const nnc_operation* operation_;
};

// The operations that an output of the graph depends on, in running order.
std::vector<Operation> needed_operations(const nnc_graph& graph);

}  // namespace nnconform::engines
