#include "library/cases.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/text_input.h"
#include "harness/compare/detail.h"
#include "kernels/executor.h"
#include "library/arguments.h"
#include "library/call_model.h"
#include "library/conformance.h"
#include "suite/bounds/plan.h"
#include "suite/cases/case_source.h"
#include "suite/common/case_edit.h"

namespace nnconform::library {
namespace {

Value value_of(const Case& test, int index) {
  const Operand& operand = test.graph().operands[index];
  const auto bound = test.bindings.find(index);
  const bool constant = operand.lifetime == Lifetime::Constant;
  if (!constant && (bound == test.bindings.end() || bound->second.tensor.absent)) return {};
  Tensor tensor = constant ? Tensor{*operand.shape, operand.data} : bound->second.tensor;
  const TypeInfo& type = info(operand.type);
  if (type.tensor && !type.list) return array_of(operand, std::move(tensor));
  Value::List items;
  if (is_text(operand.type)) {
    for (const std::string_view text : unpack_strings(tensor.data)) items.emplace_back(text);
  } else {
    const Number::Kind kind = is_float(operand.type)     ? Number::Kind::Real
                              : is_integer(operand.type) ? Number::Kind::Integer
                                                         : Number::Kind::Bool;
    for (const Wide number : unpack<Wide>(operand.type, tensor.data))
      items.emplace_back(Number{kind == Number::Kind::Bool && number != 0 ? 1 : number, kind});
  }
  return type.list ? Value(std::move(items)) : std::move(items.front());
}

bool is_a_call(const Case& test) {
  return test.expect == Expectation::Pass && test.procedure == Procedure::Once &&
         !test.optional_rule && is_one_operation(test);
}

// Variations that change only how a model declares its operands come to the same call.
void drop_repeats(std::vector<Case>& batch) {
  std::vector<Call> seen;
  std::erase_if(batch, [&](const Case& test) {
    Call call = CallCase(test).call();
    const bool is_repeat = std::ranges::any_of(seen, [&](const Call& other) {
      return other.operands == call.operands && other.outputs == call.outputs &&
             other.relaxed == call.relaxed;
    });
    seen.push_back(std::move(call));
    return is_repeat;
  });
}

// An example need not give the values of an output that is random, or is not compared.
Case with_all_values(Case test) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  const auto has_none = [&](int index) {
    return test.bindings.at(index).ignored || plans[index].compare == Compare::Distribution;
  };
  const std::vector<int>& outputs = test.graph().outputs;
  if (std::ranges::none_of(outputs, has_none)) return test;
  Execution execution = execute(test.model, inputs_of(test));
  for (size_t position = 0; position < execution.outputs.size(); ++position) {
    if (has_none(outputs[position]))
      test.bindings.at(outputs[position]).tensor = std::move(execution.outputs[position]);
  }
  return test;
}

}  // namespace

CallCase::CallCase(Case test)
    : test_(std::make_shared<const Case>(with_all_values(std::move(test)))) {}

const std::string& CallCase::name() const { return test_->name; }

std::string CallCase::type() const { return main_type_of(*test_); }

size_t CallCase::attribute_count() const {
  return test_->graph().operations.front().attributes.size();
}

Call CallCase::call() const {
  const Case& test = *test_;
  const Signature signature = signature_of(test);
  const OpTable& table = *signature.table;
  const SuiteOptions options{.op_set = table.op_set,
                             .version = table.domain.empty() ? signature.operation->version : 0,
                             .precision = test.model.float32_as};
  Call call{.op = std::string(table.name),
            .opset = options.op_set_text(),
            .relaxed = test.model.relaxed,
            .float32_as = std::string(options.precision_text())};
  for (const int slot : signature.form->inputs) {
    Value::List members;
    for (const int index : signature.operands(slot)) members.push_back(value_of(test, index));
    const Slot& spec = table.slots[slot];
    call.operands.push_back({std::string(spec.name), spec.variadic ? Value(std::move(members))
                                                                   : std::move(members.front())});
  }
  const Operation& operation = *signature.operation;
  for (size_t i = 0; i < operation.attributes.size(); ++i)
    call.operands.push_back(
        {operation.attributes[i], value_of(test, operation.attribute_operands()[i])});
  for (const int index : test.graph().outputs) {
    const Operand& output = test.graph().operands[index];
    call.outputs.push_back({info(output.type).element, quantization_of(output)});
  }
  return call;
}

std::vector<Array> CallCase::expected() const {
  std::vector<Array> arrays;
  for (const int index : test_->graph().outputs)
    arrays.push_back(array_of(test_->graph().operands[index], test_->bindings.at(index).tensor));
  return arrays;
}

Conformance CallCase::compare(const Actual& actual) const {
  check_actual(actual);
  return compare_with_case(actual, *test_);
}

std::vector<CallCase> cases(const CaseQuery& query) {
  const Callee callee = find_callee(query.op, query.opset, query.float32_as);
  Selection selection{
      .ops = {canonical_name(callee.table->name)}, .filter = query.filter, .suite = callee.options};
  selection.suite.seed = query.seed;
  std::vector<CallCase> found;
  std::set<std::string> types;
  const auto source = open_cases(selection);
  while (const auto batch = source->next()) {
    std::vector<Case> loaded = batch->load();
    std::erase_if(loaded, [&](const Case& test) {
      if (!is_a_call(test)) return true;
      const std::string& type = *types.insert(main_type_of(test)).first;
      return !query.types.empty() && std::ranges::count(query.types, type) == 0;
    });
    drop_repeats(loaded);
    for (Case& test : loaded) found.emplace_back(std::move(test));
  }
  if (types.empty()) {
    throw InvalidCall(fmt::format("{} has no case that is a valid call and matches '{}'",
                                  callee.table->name, query.filter.empty() ? "*" : query.filter));
  }
  for (const std::string& type : query.types) {
    if (types.contains(type)) continue;
    throw InvalidCall(fmt::format("{} has no case of the type '{}'; there are {}",
                                  callee.table->name, type, fmt::join(types, ", ")));
  }
  return found;
}

bool has_run_of_outputs(const Call& call) {
  return std::ranges::any_of(find_callee(call.op, call.opset, call.float32_as).table->slots,
                             [](const Slot& slot) { return slot.output && slot.variadic; });
}

}  // namespace nnconform::library
