#include "library/call_model.h"

#include <algorithm>
#include <limits>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "library/arguments.h"
#include "suite/common/case_edit.h"
#include "validator/operand_rules.h"
#include "validator/place.h"
#include "validator/signature_rules.h"
#include "validator/validator.h"

namespace nnconform::library {
namespace {

// Of a run whose length is worked out from an argument. A call may state a longer one.
constexpr size_t kMostOutputsInferred = 1 << 16;

struct Choice {
  const Reading* reading;
  const TypeRow* row;
};

OperandType type_in(const TypeRow& row, const Slot& slot) { return *row.columns[slot.column].type; }

// The slot of each output.
std::vector<int> output_slots(const OpTable& table, const Form& form, size_t count) {
  std::vector<int> slots;
  for (const int slot : form.outputs)
    slots.insert(slots.end(), table.slots[slot].variadic ? count + 1 - form.outputs.size() : 1,
                 slot);
  return slots;
}

bool has_quantized_types(const OpSet& set) {
  return !set.type_name(OperandType::TensorQuant8).empty();
}

// The model of one choice. Its inputs' data is copied only once it has been chosen.
class Draft {
 public:
  Draft(const Callee& callee, const Call& call, Choice choice, size_t outputs,
        std::span<const Output> hints)
      : table_(*callee.table), row_(*choice.row), version_(callee.version) {
    Case& test = model_.test;
    test.model = {{Graph()}, call.relaxed, table_.op_set, callee.options.precision};
    test.op = table_.name;
    Operation operation{
        .op = test.op, .version = callee.options.version, .domain = std::string(table_.domain)};
    const Reading& reading = *choice.reading;
    for (const int slot : reading.form->inputs) add_inputs(operation, slot, reading.operands[slot]);
    for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
      if (table_.slots[slot].attribute.empty() || reading.operands[slot].empty()) continue;
      add_inputs(operation, slot, reading.operands[slot]);
      operation.attributes.emplace_back(table_.slots[slot].attribute);
    }
    if (test.graph().inputs.empty() && !table_.op_set->allows_bare_graphs) feed_a_constant();
    for (const int slot : output_slots(table_, *reading.form, outputs)) {
      const size_t position = operation.outputs.size();
      operation.outputs.push_back(
          add_output(slot, position, call.outputs.empty() ? Output() : call.outputs[position],
                     position < hints.size() ? hints[position] : Output()));
    }
    test.graph().operations = {std::move(operation)};
    derive_quantization();
    model_.diagnostics = foreign_types_.empty()
                             ? model_.in_own_terms(nnconform::validate(test.model).diagnostics)
                             : foreign_types_;
  }

  bool is_valid() const { return !has_error(model_.diagnostics); }

  // Whether it would be valid for inputs of some shape.
  bool suits_its_constants() const {
    Model model = model_.test.model;
    Graph& graph = model.graphs.front();
    for (const int index : graph.inputs) graph.operands[index].shape.reset();
    return nnconform::validate(model).valid();
  }

  std::vector<OperandType> output_types() const {
    const Graph& graph = model_.test.graph();
    std::vector<OperandType> types(graph.outputs.size());
    std::ranges::transform(graph.outputs, types.begin(),
                           [&](int index) { return graph.operands[index].type; });
    return types;
  }

  const std::string& output_place(size_t position) const {
    return model_.places[model_.test.graph().outputs[position]];
  }

  CallModel finish() && {
    if (!is_valid() && !has_right_types_) return std::move(model_);
    for (const Unstated& each : unstated_) {
      if (!each.is_settled && is_scaled(operand(each.index).type)) refuse_without_scale(each);
    }
    for (const auto& [index, given] : fed_)
      model_.test.bindings[index].tensor = {given->shape(), given->data(operand(index).type)};
    return std::move(model_);
  }

 private:
  // An operand that can have a scale, and was given none.
  struct Unstated {
    int slot;
    int index;
    bool is_settled;
  };

  Operand& operand(int index) { return model_.test.graph().operands[index]; }

  [[noreturn]] void refuse_without_scale(const Unstated& each) {
    throw InvalidCall(fmt::format(
        "{}: is {}, so it needs a scale; {}", model_.places[each.index],
        table_.op_set->type_name(operand(each.index).type),
        table_.slots[each.slot].output ? "state one in `outputs`" : "give a quantized array"));
  }

  int add(int slot, size_t member, Operand added, Quantization quantization, bool is_open) {
    model_.places.push_back(place_of(table_, slot, member));
    if (quantization.is_stated() && !has_quantized_types(*table_.op_set)) {
      throw InvalidCall(fmt::format(
          "{}: is quantized, but in {} a scale and a zero point are operands of their own",
          model_.places.back(), table_.op_set->title));
    }
    const auto index = static_cast<int>(model_.test.graph().operands.size());
    if (is_open && (is_scaled(added.type) || added.type == OperandType::TensorInt32))
      unstated_.push_back({slot, index, quantization.is_stated()});
    // With a scale for now, the model can be asked what the right one is.
    added.scale = is_scaled(added.type) && !quantization.is_stated() ? 1 : quantization.scale;
    added.zero_point = quantization.zero_point;
    added.channel_quant = std::move(quantization.channels);
    return add_operand(model_.test, std::move(added));
  }

  void add_inputs(Operation& operation, int slot, const std::vector<Given>& members) {
    for (size_t member = 0; member < members.size(); ++member)
      operation.inputs.push_back(add_input(slot, member, members[member]));
  }

  int add_input(int slot, size_t member, const Given& given) {
    const Slot& spec = table_.slots[slot];
    const OperandType wanted = type_in(row_, spec);
    if (given.is_absent()) {
      const Extents shape(info(wanted).tensor ? std::max(spec.min_rank, 1) : 0, kUnknownExtent);
      return add(slot, member, {wanted, shape, Lifetime::Omitted}, {}, false);
    }
    if (const std::string problem = given.problem(wanted); !problem.empty())
      throw InvalidCall(place_of(table_, slot, member) + ": " + problem);
    const OperandType type = given.type_given(wanted);
    if (type != wanted) note_foreign_type(slot, member, given, type);
    const OpSet& set = *table_.op_set;
    const bool declarable = element_count(given.shape()) > 0 || !set.zero_is_unknown;
    const bool constant = !spec.attribute.empty() || (spec.constant && declarable);
    Operand input{type, constant ? given.shape() : declared_shape(set, type, given.shape()),
                  constant ? Lifetime::Constant : Lifetime::Input};
    if (constant) input.data = given.data(type);
    const Quantization quantization = given.quantization();
    const int index = add(slot, member, std::move(input), quantization, !quantization.is_stated());
    if (!constant) {
      model_.test.graph().inputs.push_back(index);
      fed_.emplace_back(index, &given);
    }
    return index;
  }

  // The validator would explain it by the types of other operands, which the caller never chose.
  void note_foreign_type(int slot, size_t member, const Given& given, OperandType type) {
    std::vector<std::string_view> legal;
    for (const TypeRow& row : table_.rows) {
      if (!row.versions.contain(version_)) continue;
      const OperandType other = type_in(row, table_.slots[slot]);
      if (given.cost(other) < kArrayMisfit) return;
      const std::string_view name = table_.op_set->type_name(other);
      if (std::ranges::count(legal, name) == 0) legal.push_back(name);
    }
    foreign_types_.push_back(
        {Severity::Error, std::string(find_check(table_, Check::Kind::Type, slot).id),
         fmt::format("{}: type is {}, must be {}", place_of(table_, slot, member),
                     table_.op_set->type_name(type), fmt::join(legal, " or "))});
  }

  void feed_a_constant() {
    const std::vector<Operand>& operands = model_.test.graph().operands;
    const auto first = std::ranges::find(operands, Lifetime::Constant, &Operand::lifetime);
    if (first != operands.end())
      make_input(model_.test, static_cast<int>(first - operands.begin()));
  }

  int add_output(int slot, size_t position, const Output& stated, const Output& hint) {
    OperandType type = type_in(row_, table_.slots[slot]);
    if (stated.element && stated.element != info(type).element)
      type = natural_type(*table_.op_set, *stated.element, stated.quantization);
    const bool is_open = !stated.quantization.is_stated();
    const bool takes_hint = is_open && is_scaled(type) && hint.element == info(type).element;
    const int index =
        add(slot, position, {type, info(type).tensor ? Shape() : Extents(), Lifetime::Output},
            takes_hint ? hint.quantization : stated.quantization, is_open);
    model_.test.graph().outputs.push_back(index);
    return index;
  }

  // A bias's scale is a product of two others, and many an output's is that of its input.
  void derive_quantization() {
    const Model& model = model_.test.model;
    const Graph& graph = model.graphs.front();
    Diagnostics malformed;
    check_operands(model, 0, malformed);
    auto signature = exact_signature(table_, graph, graph.operations.front());
    has_right_types_ = signature && !has_error(malformed);
    if (!has_right_types_) return;
    const Scope scope(model, 0);
    const Frame frame(scope, std::move(*signature));
    for (Unstated& each : unstated_) {
      Operand& open = operand(each.index);
      if (const expr::Real scale = frame.required_scale(each.slot); scale.known) {
        open.scale = scale.value;
        each.is_settled = true;
      }
      const expr::Int zero_point = frame.required_zero_point(each.slot);
      if (zero_point.known && info(open.type).domain == Domain::Asymmetric)
        open.zero_point = static_cast<int32_t>(zero_point.value);
    }
  }

  const OpTable& table_;
  const TypeRow& row_;
  int version_;
  Diagnostics foreign_types_;
  CallModel model_;
  std::vector<std::pair<int, const Given*>> fed_;
  std::vector<Unstated> unstated_;
  bool has_right_types_ = false;
};

class Inference {
 public:
  Inference(const Call& call, std::span<const Output> hints)
      : call_(call),
        hints_(hints),
        callee_(find_callee(call.op, call.opset, call.float32_as)),
        table_(*callee_.table),
        stated_outputs_(call.outputs.empty() ? hints.size() : call.outputs.size()),
        readings_(read_arguments(callee_, call, stated_outputs_)) {
    if (call.relaxed && !table_.op_set->has_relaxed_models) {
      throw InvalidCall(fmt::format("{} has no relaxed models; `float32_as` allows as much",
                                    table_.op_set->title));
    }
  }

  // The cheapest types are chosen whether or not they are valid, so that a mistake is reported and
  // not read as something else. Only among equals do the rules decide, as a conversion's does.
  CallModel run() const {
    const std::vector<Choice> choices = cheapest_choices();
    std::vector<Draft> valid;
    const Reading* settled = nullptr;
    for (const Choice& choice : choices) {
      if (settled != nullptr && choice.reading != settled) break;
      Draft draft = draft_of(choice);
      if (!draft.is_valid()) continue;
      settled = choice.reading;
      const auto is_alike = [&](const Draft& other) {
        return other.output_types() == draft.output_types();
      };
      if (std::ranges::none_of(valid, is_alike)) valid.push_back(std::move(draft));
    }
    if (valid.empty()) return draft_of(choices.front()).finish();
    if (valid.size() > 1) refuse_open_type(valid);
    return std::move(valid.front()).finish();
  }

 private:
  int64_t cost(const Reading& reading, const TypeRow& row) const {
    int64_t total = 0;
    for (size_t slot = 0; slot < table_.slots.size(); ++slot) {
      for (const Given& given : reading.operands[slot])
        total += given.cost(type_in(row, table_.slots[slot]));
    }
    if (stated_outputs_ == 0) return total;
    const std::vector<int> slots = output_slots(table_, *reading.form, stated_outputs_);
    for (size_t position = 0; position < slots.size(); ++position) {
      const auto misfits = [&](std::span<const Output> outputs) {
        const Element element = info(type_in(row, table_.slots[slots[position]])).element;
        return position < outputs.size() && outputs[position].element.value_or(element) != element;
      };
      total += (misfits(call_.outputs) ? kNumbersMisfit : 0) + (misfits(hints_) ? kHintMisfit : 0);
    }
    return total;
  }

  std::vector<Choice> cheapest_choices() const {
    std::vector<Choice> choices;
    int64_t lowest = std::numeric_limits<int64_t>::max();
    for (const Reading& reading : readings_) {
      for (const TypeRow& row : table_.rows) {
        if (!row.versions.contain(callee_.version)) continue;
        const int64_t own = cost(reading, row);
        if (own < lowest) choices.clear();
        lowest = std::min(lowest, own);
        if (own == lowest) choices.push_back({&reading, &row});
      }
    }
    return choices;
  }

  // Each whole number that is given, and the length of each list.
  std::set<size_t> numbers_given(Choice choice) const {
    std::set<size_t> numbers;
    for (size_t slot = 0; slot < table_.slots.size(); ++slot) {
      const OperandType type = type_in(*choice.row, table_.slots[slot]);
      for (const Given& given : choice.reading->operands[slot]) {
        if (given.is_absent() || !given.problem(type).empty()) continue;
        Wide number = given.shape().size() == 1 ? given.shape().front() : 0;
        if (!info(type).tensor && is_integer(type)) number = load(type, given.data(type), 0);
        if (number >= 1 && number <= kMostOutputsInferred)
          numbers.insert(static_cast<size_t>(number));
      }
    }
    return numbers;
  }

  Draft draft_of(Choice choice) const {
    const auto with = [&](size_t outputs) {
      return Draft(callee_, call_, choice, outputs, hints_);
    };
    const std::span<const int> outputs = choice.reading->form->outputs;
    const auto run =
        std::ranges::find_if(outputs, [&](int slot) { return table_.slots[slot].variadic; });
    if (stated_outputs_ > 0) return with(stated_outputs_);
    if (run == outputs.end()) return with(outputs.size());
    // A run's length is known if a rule ties it to one of the arguments.
    for (const size_t length : numbers_given(choice)) {
      Draft draft = with(outputs.size() - 1 + length);
      if (draft.suits_its_constants() && !with(outputs.size() + length).suits_its_constants())
        return draft;
    }
    Draft shortest = with(outputs.size() - 1 + table_.slots[*run].min_count);
    if (!shortest.is_valid()) return shortest;
    throw InvalidCall(
        fmt::format("{}: the inputs do not say how many outputs there are; state "
                    "that in `outputs`",
                    table_.name));
  }

  [[noreturn]] void refuse_open_type(const std::vector<Draft>& drafts) const {
    const std::vector<OperandType> first = drafts[0].output_types();
    const std::vector<OperandType> second = drafts[1].output_types();
    const size_t position = std::ranges::mismatch(first, second).in1 - first.begin();
    std::vector<std::string_view> names;
    for (const Draft& draft : drafts) {
      const std::string_view name = element_of(draft.output_types()[position]).name;
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    throw InvalidCall(fmt::format("{}: may be {}; state which in `outputs`",
                                  drafts[0].output_place(position), fmt::join(names, " or ")));
  }

  const Call& call_;
  std::span<const Output> hints_;
  Callee callee_;
  const OpTable& table_;
  size_t stated_outputs_;  // Or 0.
  std::vector<Reading> readings_;
};

}  // namespace

Diagnostics CallModel::in_own_terms(Diagnostics found) const {
  const std::string operation = operation_place(test.model, 0, test.graph().operations.front());
  for (Diagnostic& diagnostic : found) {
    std::string& message = diagnostic.message;
    if (message.starts_with(operation)) {
      message.replace(0, operation.size(), test.op);
    } else if (const auto place = leading_place(message); place && !place->is_operation) {
      message.replace(0, place->length, places.at(place->index));
    }
  }
  return found;
}

CallModel model_of(const Call& call, std::span<const Output> hints) {
  return Inference(call, hints).run();
}

Quantization quantization_of(const Operand& operand) {
  return {operand.scale, operand.zero_point, operand.channel_quant};
}

Array array_of(const Operand& operand, Tensor tensor) {
  return {info(operand.type).element, std::move(tensor.shape), std::move(tensor.data),
          quantization_of(operand)};
}

}  // namespace nnconform::library
