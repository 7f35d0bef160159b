#include "validator/signature_rules.h"

#include "validator/explain.h"
#include "validator/general_rules.h"
#include "validator/place.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

class SignatureRules {
 public:
  SignatureRules(const OpTable& table, const Model& model, int graph, const Operation& operation,
                 Diagnostics& diagnostics)
      : table_(table),
        model_(model),
        graph_(graph),
        operation_(operation),
        diagnostics_(diagnostics) {}

  std::optional<Signature> check() {
    const std::optional<int> version = table_.version_at(operation_.version);
    if (!version) {
      refuse(diagnostics_, "model.version",
             fmt::format("{}: version is {}, must be {}", place(), operation_.version,
                         legal_versions(table_)));
      return std::nullopt;
    }
    const Graph& graph = model_.graphs[graph_];
    const bool known = has_known_attributes(*version);
    if (auto exact = exact_signature(table_, graph, operation_)) {
      return has_required_attributes(*exact) && known ? exact : std::nullopt;
    }
    if (const auto closest = closest_signature(table_, graph, operation_)) {
      report_types(*closest);
    } else {
      report_counts(*version);
    }
    return std::nullopt;
  }

 private:
  std::string place() const { return operation_place(model_, graph_, operation_); }

  bool has_known_attributes(int version) {
    const std::vector<std::string>& names = operation_.attributes;
    for (auto name = names.begin(); name != names.end(); ++name) {
      const bool repeated = std::find(names.begin(), name, *name) != name;
      if (!repeated && attribute_slot(table_, version, *name) != kNoSlot) continue;
      refuse(
          diagnostics_, "model.attribute",
          fmt::format("{}: the attribute '{}' is {}", place(), *name,
                      repeated ? "given twice" : "unknown; " + legal_attributes(table_, version)));
      return false;
    }
    return true;
  }

  bool has_required_attributes(const Signature& signature) {
    bool complete = true;
    for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
      const Slot& spec = table_.slots[slot];
      if (spec.attribute.empty() || spec.optional || !spec.versions.contain(signature.version) ||
          signature.positions[slot].count > 0) {
        continue;
      }
      complete = false;
      diagnostics_.push_back(diagnose(find_check(table_, Check::Kind::Required, slot), model_,
                                      graph_, signature, 0, "has no value, but needs one"));
    }
    return complete;
  }

  void report_types(const Signature& signature) {
    const Graph& graph = model_.graphs[graph_];
    for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
      const auto indices = signature.operands(slot);
      for (int member = 0; member < std::ssize(indices); ++member) {
        if (accepts(signature.type_use(slot), graph.operands[indices[member]].type)) continue;
        diagnostics_.push_back(diagnose(find_check(table_, Check::Kind::Type, slot), model_, graph_,
                                        signature, member,
                                        explain_type(signature, graph, slot, member)));
      }
    }
  }

  void report_counts(int version) {
    const auto fits = [&](auto list, size_t count) {
      return std::any_of(table_.forms.begin(), table_.forms.end(), [&](const Form& form) {
        return form.versions.contain(version) && takes_count(table_, form.*list, count);
      });
    };
    const auto report = [&](Check::Kind kind, std::string_view noun, auto list, size_t count) {
      diagnostics_.push_back({Severity::Error, std::string(find_check(table_, kind).id),
                              fmt::format("{}: has {} {}, must have {}", place(), count, noun,
                                          legal_counts(table_, version, list))});
    };
    const size_t inputs = operation_.positional().size();
    const bool inputs_fit = fits(&Form::inputs, inputs);
    if (!inputs_fit) report(Check::Kind::InputCount, "inputs", &Form::inputs, inputs);
    if (inputs_fit || !fits(&Form::outputs, operation_.outputs.size())) {
      report(Check::Kind::OutputCount, "outputs", &Form::outputs, operation_.outputs.size());
    }
  }

  const OpTable& table_;
  const Model& model_;
  int graph_;
  const Operation& operation_;
  Diagnostics& diagnostics_;
};

}  // namespace

std::optional<Signature> check_signature(const Model& model, int graph, const Operation& operation,
                                         Diagnostics& diagnostics) {
  if (const OpTable* table = find_op(model, operation)) {
    return SignatureRules(*table, model, graph, operation, diagnostics).check();
  }
  refuse(diagnostics, "model.unknown-op",
         operation_place(model, graph, operation) + ": no spec has this name");
  return std::nullopt;
}

const Check& find_check(const OpTable& table, Check::Kind kind, int slot) {
  return *std::find_if(table.checks.begin(), table.checks.end(), [&](const Check& check) {
    return check.kind == kind && check.slot == slot;
  });
}

Diagnostic diagnose(const Check& check, const Model& model, int graph, const Signature& signature,
                    int member, const std::string& finding) {
  std::string place = operation_place(model, graph, *signature.operation);
  if (check.slot != kNoSlot) place += ", " + slot_place(signature, check.slot, member);
  return {check.severity, std::string(check.id), place + ": " + finding, check.enforced};
}

}  // namespace nnconform
