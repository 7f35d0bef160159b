#include "library/arguments.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "library/standard_names.h"
#include "suite/common/letter_case.h"
#include "validator/explain.h"
#include "validator/registry.h"

namespace nnconform::library {
namespace {

const OpTable& table_in_any_set(const std::string& op) {
  std::vector<const OpTable*> alike;
  std::vector<const OpTable*> exact;
  for (const OpSet* set : all_op_sets()) {
    const OpTable* table = find_op_named(op, set);
    if (table != nullptr) (table->name == op ? exact : alike).push_back(table);
  }
  const std::vector<const OpTable*>& found = exact.empty() ? alike : exact;
  if (found.size() == 1) return *found.front();
  if (found.empty()) {
    throw InvalidCall(
        fmt::format("there is no operation '{}'; `nnconform list --ops` names them", op));
  }
  throw InvalidCall(fmt::format("'{}' is an operation of both {} and {}; say which with `opset`",
                                op, found[0]->op_set->name, found[1]->op_set->name));
}

const OpTable& table_in(const OpSet& set, const std::string& op) {
  if (const OpTable* table = find_op_named(op, &set)) return *table;
  const OpTable& other = table_in_any_set(op);
  throw InvalidCall(fmt::format("{} is an operation of the op set {}, not of {}", other.name,
                                other.op_set->name, set.name));
}

std::string_view shown_name(const Slot& slot) {
  return slot.attribute.empty() ? slot.name : slot.attribute;
}

class Arguments {
 public:
  Arguments(const Callee& callee, const Call& call)
      : table_(*callee.table), version_(callee.version), positional_(call.positional) {
    while (!positional_.empty() && positional_.back().is_absent())
      positional_ = positional_.first(positional_.size() - 1);
    for (const auto& [name, value] : call.operands) {
      const int slot = slot_named(name);
      if (!value.is_absent() && !named_.emplace(slot, &value).second)
        throw InvalidCall(place_of(table_, slot) + ": is given twice");
    }
  }

  std::vector<Reading> readings(size_t outputs) const {
    std::vector<Reading> found;
    std::optional<Misfit> least;
    bool outputs_misfit = false;
    for (const Form& form : table_.forms) {
      if (!form.versions.contain(version_)) continue;
      Reading reading{&form, decltype(Reading::operands)(table_.slots.size())};
      const Misfit misfit = read(reading);
      if (misfit.size > 0) {
        if (!least || misfit.size < least->size) least = misfit;
      } else if (outputs > 0 && !takes_count(table_, form.outputs, outputs)) {
        outputs_misfit = true;
      } else {
        found.push_back(std::move(reading));
      }
    }
    if (found.empty() && outputs_misfit) {
      throw InvalidCall(fmt::format("{}: {} output(s) are given, must be {}", table_.name, outputs,
                                    legal_counts(table_, version_, &Form::outputs)));
    }
    if (found.empty()) throw InvalidCall(least->cause + usage());
    std::ranges::stable_sort(found, {}, [](const Reading& reading) {
      return std::pair(reading.form->outputs.size(), reading.form->inputs.size());
    });
    return found;
  }

 private:
  struct Misfit {
    size_t size = 0;  // The form with the least is the one that was meant.
    std::string cause;
  };
  static constexpr size_t kStray = 1000;

  bool has(int slot) const {
    return !table_.slots[slot].output && table_.slots[slot].versions.contain(version_);
  }

  bool is_called(const Slot& slot, const auto& is_meant) const {
    return is_meant(shown_name(slot)) ||
           std::ranges::any_of(standard_names(), [&](const StandardName& each) {
             return each.op == table_.name && each.op_set == table_.op_set->name &&
                    each.own == slot.name && is_meant(each.standard);
           });
  }

  int slot_named(const std::string& name) const {
    for (const bool exactly : {true, false}) {
      const auto is_meant = [&](std::string_view other) {
        return exactly ? other == name : lower_case(other) == lower_case(name);
      };
      for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
        if (has(slot) && is_called(table_.slots[slot], is_meant)) return slot;
      }
    }
    throw InvalidCall(fmt::format("{}: there is no operand '{}'{}", table_.name, name, usage()));
  }

  // A line for each form, but for those that are the start of another.
  std::string usage() const {
    std::vector<std::string> lists;
    for (const Form& form : table_.forms) {
      if (!form.versions.contain(version_)) continue;
      std::string list;
      for (const int slot : form.inputs)
        list += fmt::format("{}{}, ", table_.slots[slot].name,
                            table_.slots[slot].variadic ? "..." : "");
      std::erase_if(lists, [&](const std::string& other) { return list.starts_with(other); });
      if (std::ranges::none_of(lists, [&](const auto& other) { return other.starts_with(list); }))
        lists.push_back(std::move(list));
    }
    std::string attributes;
    for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
      if (has(slot) && !table_.slots[slot].attribute.empty())
        attributes += fmt::format("{}=, ", table_.slots[slot].attribute);
    }
    std::string text;
    for (std::string& list : lists) {
      list += attributes;
      text += fmt::format("\n  {} takes ({})",
                          version_ == 0 ? "it" : fmt::format("version {}", version_),
                          list.substr(0, list.rfind(", ")));
    }
    return text;
  }

  // A list stands for the members of a run. By position, one of numbers is a single tensor.
  void add(Reading& reading, int slot, const Value& value, bool may_be_run) const {
    const auto* items = std::get_if<Value::List>(&value.held);
    if (table_.slots[slot].variadic && items != nullptr && may_be_run) {
      for (const Value& item : *items) reading.operands[slot].emplace_back(table_, slot, item);
    } else {
      reading.operands[slot].emplace_back(table_, slot, value);
    }
  }

  static bool holds_arrays(const Value& value) {
    const auto* items = std::get_if<Value::List>(&value.held);
    return items != nullptr && std::ranges::any_of(*items, [](const Value& item) {
             return std::holds_alternative<Array>(item.held);
           });
  }

  Misfit read_positional(Reading& reading) const {
    std::span<const Value> rest = positional_;
    const std::span<const int> inputs = reading.form->inputs;
    for (size_t position = 0; position < inputs.size() && !rest.empty(); ++position) {
      const int slot = inputs[position];
      const bool variadic = table_.slots[slot].variadic;
      if (variadic && named_.contains(slot)) continue;
      if (named_.contains(slot))
        return {kStray, place_of(table_, slot) + ": is given both by position and by name"};
      const int64_t later = std::ranges::count_if(
          inputs.subspan(position + 1), [&](int other) { return !named_.contains(other); });
      const size_t count = variadic ? std::max<int64_t>(std::ssize(rest) - later, 1) : 1;
      for (const Value& value : rest.first(count))
        add(reading, slot, value, count == 1 && holds_arrays(value));
      rest = rest.subspan(count);
    }
    if (rest.empty()) return {};
    return {kStray + rest.size(),
            fmt::format("{}: {} inputs are given by position, which is {} too many", table_.name,
                        positional_.size(), rest.size())};
  }

  // NNAPI makes a model say that it wants no activation, and at times that it wants NHWC.
  const Value* default_of(int slot) const {
    static const Value absent;
    static const Value zero(0);
    static const Value no(false);
    if (table_.slots[slot].optional) return &absent;
    if (slot == table_.fused_activation) return &zero;
    return std::ranges::count(table_.slots, slot, &Slot::layout) > 0 ? &no : nullptr;
  }

  Misfit read(Reading& reading) const {
    if (Misfit misfit = read_positional(reading); misfit.size > 0) return misfit;
    const std::span<const int> inputs = reading.form->inputs;
    std::vector<std::string_view> stray;
    for (const auto& [slot, value] : named_) {
      if (table_.slots[slot].attribute.empty() && std::ranges::count(inputs, slot) == 0)
        stray.push_back(table_.slots[slot].name);
      add(reading, slot, *value, true);
    }
    if (!stray.empty()) {
      return {kStray * stray.size(), fmt::format("{}: '{}' cannot go with the other operands",
                                                 table_.name, fmt::join(stray, "', '"))};
    }
    std::vector<std::string_view> missing;
    for (const int slot : inputs) {
      if (!reading.operands[slot].empty()) continue;
      if (const Value* value = default_of(slot)) {
        add(reading, slot, *value, false);
      } else {
        missing.push_back(table_.slots[slot].name);
      }
    }
    return {missing.size(),
            fmt::format("{}: there is no value for '{}'", table_.name, fmt::join(missing, "', '"))};
  }

  const OpTable& table_;
  int version_;
  std::span<const Value> positional_;
  std::map<int, const Value*> named_;  // By slot.
};

}  // namespace

Callee find_callee(const std::string& op, const std::string& opset, const std::string& float32_as) {
  SuiteOptions options;
  try {
    if (!opset.empty()) options.choose_op_set(opset);
    options.choose_precision(float32_as);
  } catch (const std::runtime_error& error) {
    throw InvalidCall(error.what());
  }
  const OpTable& table = opset.empty() ? table_in_any_set(op) : table_in(*options.op_set, op);
  options.op_set = table.op_set;
  const std::vector<int> stated = versions_to_test(table, options);
  if (stated.empty()) {
    throw InvalidCall(fmt::format("{} has no {}; the version must be {}", options.op_set_text(),
                                  table.name, legal_versions(table)));
  }
  options.version = stated.back();
  if (std::ranges::any_of(table.rows.front().columns, [](const TypeUse& use) {
        return use.type.value_or(OperandType::Subgraph) == OperandType::Subgraph;
      })) {
    throw InvalidCall(fmt::format(
        "{} takes a graph, which a call cannot give; put it in a model, and use `check`",
        table.name));
  }
  return {&table, options, table.version_at(options.version).value()};
}

std::vector<Reading> read_arguments(const Callee& callee, const Call& call, size_t outputs) {
  return Arguments(callee, call).readings(outputs);
}

std::string place_of(const OpTable& table, int slot, size_t member) {
  const Slot& spec = table.slots[slot];
  const char* role = spec.output ? "output" : spec.attribute.empty() ? "input" : "attribute";
  return fmt::format("{}, {} '{}'{}", table.name, role, shown_name(spec),
                     spec.variadic ? fmt::format("[{}]", member) : "");
}

}  // namespace nnconform::library
