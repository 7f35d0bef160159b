#include "drivers/engines/common/forms.h"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace nnconform::engines {

using Names = std::vector<std::string_view>;
using TypeRow = std::vector<int32_t>;

constexpr int32_t kAnyType = -1;

struct Form {
  std::string_view name;
  Names inputs;
  Names outputs;
  // Of the inputs and then the outputs. Empty if the counts alone tell this form from the others.
  std::vector<TypeRow> types;
};

struct OpForms {
  std::string_view op;
  std::vector<Form> forms;
  Names variadic;
  std::vector<std::pair<std::string_view, double>> defaults;
};

}  // namespace nnconform::engines

#include "generated/forms.h"

namespace nnconform::engines {
namespace {

[[noreturn]] void lacks(std::string_view op, std::string_view what, std::string_view name = {}) {
  const std::string quoted = name.empty() ? "" : " '" + std::string(name) + "'";
  throw std::logic_error(std::string(op) + " has no " + std::string(what) + quoted);
}

bool among(const Names& names, std::string_view name) {
  return std::ranges::count(names, name) > 0;
}

bool takes_count(const OpForms& op, const Names& list, size_t count) {
  const auto is_variadic = [&](std::string_view name) { return among(op.variadic, name); };
  return std::ranges::any_of(list, is_variadic) ? count + 1 >= list.size() : count == list.size();
}

// A variadic operand takes all that the others leave of the `count` positions.
Positions positions_in(const OpForms& op, const Names& list, size_t count,
                       std::string_view wanted) {
  size_t first = 0;
  for (const std::string_view name : list) {
    const size_t length = among(op.variadic, name) ? count + 1 - list.size() : 1;
    if (name == wanted) return {first, length};
    first += length;
  }
  return {};
}

bool has_types(const OpForms& op, const Names& list, std::span<const int32_t> types,
               const nnc_graph& graph, std::span<const int32_t> operands) {
  return std::ranges::equal(list, types, [&](std::string_view name, int32_t type) {
    const auto [first, count] = positions_in(op, list, operands.size(), name);
    return std::ranges::all_of(operands.subspan(first, count), [&](int32_t index) {
      const int32_t found = graph.operands[index].type;
      return type == kAnyType ? found != NNC_SUBGRAPH : found == type;
    });
  });
}

bool fits(const OpForms& op, const Form& form, const nnc_graph& graph,
          const nnc_operation& operation) {
  const std::span inputs(operation.inputs, operation.input_count);
  const std::span outputs(operation.outputs, operation.output_count);
  if (!takes_count(op, form.inputs, inputs.size()) ||
      !takes_count(op, form.outputs, outputs.size())) {
    return false;
  }
  return form.types.empty() || std::ranges::any_of(form.types, [&](const TypeRow& row) {
           const std::span types(row);
           return has_types(op, form.inputs, types.first(form.inputs.size()), graph, inputs) &&
                  has_types(op, form.outputs, types.last(form.outputs.size()), graph, outputs);
         });
}

bool in_any_form(const OpForms& op, Names Form::*list, std::string_view name) {
  return std::ranges::any_of(op.forms, [&](const Form& form) { return among(form.*list, name); });
}

const OpForms* forms_of(std::string_view op) {
  const auto found = std::ranges::find(kOpForms, op, &OpForms::op);
  if (found == kOpForms.end()) lacks(op, "built-in spec to name its operands");
  return &*found;
}

const Form* form_of(const OpForms& op, const nnc_graph& graph, const nnc_operation& operation) {
  const auto found = std::ranges::find_if(
      op.forms, [&](const Form& form) { return fits(op, form, graph, operation); });
  if (found == op.forms.end()) lacks(op.op, "form with these operands");
  return &*found;
}

}  // namespace

Signature::Signature(const nnc_graph& graph, const nnc_operation& operation)
    : operation_(&operation), op_(forms_of(operation.op)), form_(form_of(*op_, graph, operation)) {}

std::string_view Signature::form() const { return form_->name; }

bool Signature::takes(std::string_view name) const {
  return in_any_form(*op_, &Form::inputs, name);
}

Positions Signature::input(std::string_view name) const {
  if (!takes(name)) lacks(op_->op, "input", name);
  return positions_in(*op_, form_->inputs, operation_->input_count, name);
}

Positions Signature::output(std::string_view name) const {
  if (!in_any_form(*op_, &Form::outputs, name)) lacks(op_->op, "output", name);
  return positions_in(*op_, form_->outputs, operation_->output_count, name);
}

double Signature::default_of(std::string_view name) const {
  for (const auto& [operand, value] : op_->defaults) {
    if (operand == name) return value;
  }
  lacks(op_->op, "constant default for", name);
}

}  // namespace nnconform::engines
