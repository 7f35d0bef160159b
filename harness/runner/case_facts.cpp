#include "harness/runner/case_facts.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/compare/detail.h"
#include "harness/runner/negative_request.h"
#include "suite/cases/nnapi_levels.h"
#include "suite/common/case_edit.h"
#include "suite/common/sampling.h"
#include "suite/sample/recipe.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr size_t kMostListItems = 8;

std::string shape_options(const Case& test, const Operation& operation,
                          const Validation& validation) {
  const auto shape_of = [&](int index) {
    return test.bindings.contains(index) ? actual_shape(test, index) : validation.shapes[index];
  };
  size_t rank = 0;
  bool empty = false;
  for (const std::vector<int>* indices : {&operation.inputs, &operation.outputs}) {
    for (const int index : *indices) {
      const Shape shape = shape_of(index);
      if (!shape) continue;
      rank = std::max(rank, shape->size());
      empty = empty || std::find(shape->begin(), shape->end(), 0) != shape->end();
      for (const Bindings& earlier : test.earlier)
        empty = empty ||
                (earlier.contains(index) && element_count(earlier.at(index).tensor.shape) == 0);
    }
  }
  const bool is_dynamic = std::ranges::any_of(test.graph().inputs, [&](int index) {
    return !fully_known(test.graph().operands[index].shape);
  });
  std::string options = fmt::format("{}={} {}={:d} {}={:d}", kRankOption, rank, kEmptyOption, empty,
                                    kDynamicOption, is_dynamic);
  const Shape output = operation.outputs.empty() ? Shape() : shape_of(operation.outputs.front());
  if (!fully_known(output)) return options;
  options += fmt::format(" {}={}", kOutputRankOption, output->size());
  if (!output->empty()) options += fmt::format(" {}={}", kLastExtentOption, output->back());
  return options;
}

std::string signature_options(const Signature& signature) {
  const OpTable& table = *signature.table;
  std::string options;
  if (table.forms.size() > 1) {
    options += fmt::format(" {}={}", kFormOption, option_word(signature.form->label));
  }
  if (std::ranges::any_of(table.rows, [](const TypeRow& row) {
        return row.label.find('-') != std::string_view::npos;
      })) {
    options += fmt::format(" {}={}", kRowOption, option_word(signature.row->label));
  }
  return options;
}

// " strides.0=2 strides.1=1"
std::string list_options(const Frame& frame, const Graph& graph) {
  std::string options;
  frame.signature().for_each_operand([&](int slot, int index) {
    const auto& data = frame.scope().facts[index].data;
    if (graph.operands[index].type != OperandType::ListInt64 || !data) return;
    const std::vector<Wide> items = unpack<Wide>(OperandType::ListInt64, *data);
    for (size_t i = 0; i < std::min(items.size(), kMostListItems); ++i) {
      options += fmt::format(" {}.{}={}", frame.table().slots[slot].name, i,
                             static_cast<int64_t>(items[i]));
    }
  });
  return options;
}

const Operation* subject_in(const Case& test) {
  const auto& operations = test.graph().operations;
  const std::string op = subject_of(test);
  const auto subject = std::find_if(operations.rbegin(), operations.rend(),
                                    [&](const Operation& each) { return each.op == op; });
  return subject == operations.rend() ? nullptr : &*subject;
}

std::string version_option(const Model& model, const Operation& operation) {
  const OpTable* table = find_op(model, operation);
  const int version = table == nullptr ? 0 : table->version_at(operation.version).value_or(0);
  return version == 0 ? "" : fmt::format("{}={}", kVersionOption, version);
}

std::string other_operations(const Graph& graph, const Operation& subject) {
  std::set<std::string_view> ops;
  for (const Operation& each : graph.operations) ops.insert(each.op);
  ops.erase(subject.op);
  std::string options;
  for (const std::string_view op : ops) options += fmt::format(" {}{}=1", kWithOption, op);
  return options;
}

// A value between two operations may declare less of its shape than the inputs settle.
Scope scope_with_actual_shapes(const Case& test) {
  Scope scope = scope_of(test);
  const auto is_open = [](const Operand& operand) {
    return operand.lifetime == Lifetime::Temporary && !fully_known(operand.shape);
  };
  if (std::ranges::none_of(test.graph().operands, is_open)) return scope;
  Model fed = test.model;
  for (const int index : test.graph().inputs) {
    fed.graphs.front().operands[index].shape = actual_shape(test, index);
  }
  const Validation inferred = validate(fed);
  for (size_t index = 0; inferred.valid() && index < scope.facts.size(); ++index) {
    if (is_open(test.graph().operands[index])) scope.facts[index].shape = inferred.shapes[index];
  }
  return scope;
}

bool has_options(const Case& test, const Validation& validation) {
  return validation.valid() && test.expect == Expectation::Pass;
}

// All but `with.`
std::string own_options(const Case& test, const Scope& scope, const Operation& operation,
                        const Validation& validation) {
  const Frame frame(scope, signature_of(test.model, test.graph(), operation));
  const Sampling& sampling = sampling_of(frame.table());
  std::string options =
      shape_options(test, operation, validation) + signature_options(frame.signature());
  for (const auto& [name, value] : sampling.features) {
    const expr::Numbers found = value(frame);
    if (!found || found->size() != 1) continue;
    options += ' ';
    options += option_word(describe_choice(sampling, name, static_cast<int64_t>(found->front())));
  }
  return options + list_options(frame, test.graph());
}

std::string options_of(const Case& test, const Operation* subject, const Validation& validation) {
  if (subject == nullptr) return "";
  if (!has_options(test, validation)) return version_option(test.model, *subject);
  return own_options(test, scope_with_actual_shapes(test), *subject, validation) +
         other_operations(test.graph(), *subject);
}

}  // namespace

std::string option_word(std::string_view label) {
  std::string word(label);
  const auto is_special = [](char c) {
    return std::string_view(" ,\"\\").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(word, is_special, '_');
  return word;
}

CaseFacts facts_of(const Case& test) {
  const Validation validation = validate(test.model);
  return {main_type_of(test), requiring_level(test, validation),
          options_of(test, subject_in(test), validation)};
}

CaseFacts facts_of(const Case& test, const Operation& operation) {
  const Validation validation = validate(test.model);
  return {main_type_of(test.model, operation), requiring_level(test, validation),
          options_of(test, &operation, validation)};
}

std::vector<StepFacts> steps_of(const Case& test) {
  std::vector<StepFacts> steps;
  if (is_one_operation(test) || expects_refusal(test)) return steps;
  const Validation validation = validate(test.model);
  const auto scope =
      has_options(test, validation) ? std::optional(scope_with_actual_shapes(test)) : std::nullopt;
  for (const Operation& operation : test.graph().operations) {
    StepFacts& step = steps.emplace_back();
    step.op = operation.op;
    step.facts.type = main_type_of(test.model, operation);
    step.facts.options = scope && find_op(test.model, operation) != nullptr
                             ? own_options(test, *scope, operation, validation)
                             : version_option(test.model, operation);
  }
  const std::string type = main_type_of(test);
  for (const Graph& graph : std::span(test.model.graphs).subspan(1)) {
    for (const Operation& operation : graph.operations) {
      StepFacts& step = steps.emplace_back();
      step.op = operation.op;
      step.facts.type = type;
      step.facts.options = version_option(test.model, operation);
      step.nested = true;
    }
  }
  return steps;
}

int64_t input_elements(const Case& test) {
  int64_t count = 0;
  for (int index = 0; index < std::ssize(test.graph().operands); ++index) {
    const Operand& operand = test.graph().operands[index];
    const auto bound = test.bindings.find(index);
    const bool fed = operand.lifetime == Lifetime::Input && bound != test.bindings.end();
    const Bytes& data = fed ? bound->second.tensor.data : operand.data;
    if (info(operand.type).tensor) count += std::ssize(data) / info(operand.type).bytes;
  }
  return count;
}

}  // namespace nnconform
