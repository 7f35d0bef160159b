#include "validator/operation_rules.h"

#include "validator/explain.h"
#include "validator/operand_rules.h"
#include "validator/place.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using expr::Bool;
using expr::Int;
using expr::List;
using expr::Real;
using expr::Ref;
using Kind = Check::Kind;

// A bias scale is a product that the model's author may have rounded differently.
constexpr float kBiasScaleSlack = 1e-6F;

// What a failed check found. Nothing if the check passed.
using Finding = std::optional<std::string>;

const Check& find_check(const OpTable& table, Kind kind, int slot = kNoSlot) {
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

bool can_have_scale(const Ref& ref) {
  return is_scaled(ref.operand->type) || ref.operand->type == OperandType::TensorInt32;
}

class OperationRules {
 public:
  OperationRules(const Frame& frame, Stage stage, Scope& scope, Diagnostics& diagnostics)
      : frame_(frame), stage_(stage), scope_(scope), diagnostics_(diagnostics) {}

  void check() {
    for (const Check& check : frame_.table().checks) {
      if (check.kind <= Kind::Type || reads_something_blamed(check)) continue;
      const int members =
          check.slot == kNoSlot ? 1 : frame_.signature().positions[check.slot].count;
      for (int member = 0; member < members; ++member) {
        if (const Finding finding = run(check, member)) report(check, member, *finding);
      }
    }
  }

 private:
  bool reads_something_blamed(const Check& check) const {
    if (blamed_.empty()) return false;
    const auto reads = split_words(check.reads);
    return std::find_first_of(reads.begin(), reads.end(), blamed_.begin(), blamed_.end()) !=
           reads.end();
  }

  void report(const Check& check, int member, const std::string& finding) {
    diagnostics_.push_back(
        diagnose(check, scope_.model, scope_.graph_index, frame_.signature(), member, finding));
    if (check.severity == Severity::Warning) return;
    failed_ = true;
    for (const std::string_view aspect : split_words(check.blames)) blamed_.push_back(aspect);
  }

  bool must_decide(const Check& check) const {
    return stage_ == Stage::Run && !failed_ && check.severity == Severity::Error;
  }

  Finding run(const Check& check, int member) {
    if (check.slot == kNoSlot) return rule(check);
    const Slot& slot = frame_.table().slots[check.slot];
    const Ref ref = frame_.operand(check.slot, member);
    if (check.kind == Kind::Required && is_false(ref.present)) return "has no value, but needs one";
    if (!is_true(ref.present)) return std::nullopt;
    switch (check.kind) {
      case Kind::Rank: return rank(slot, ref);
      case Kind::Empty: return empty(slot, ref);
      case Kind::Shape: return shape(check, ref, member);
      case Kind::Scale: return scale(check, ref);
      case Kind::ZeroPoint: return zero_point(check, ref);
      case Kind::Rule: return rule(check);
      default: return std::nullopt;
    }
  }

  Finding rule(const Check& check) const {
    const Bool holds = check.holds(frame_);
    if (holds.known ? holds.value : !must_decide(check)) return std::nullopt;
    return fmt::format("{} {}{}", holds.known ? "breaks the rule that" : "cannot work out whether",
                       check.says, explain_reads(frame_, check.reads));
  }

  static Finding rank(const Slot& slot, const Ref& ref) {
    const Int rank = expr::rank(ref);
    if (!is_false(Int(slot.min_rank) <= rank && rank <= Int(slot.max_rank))) return std::nullopt;
    return fmt::format("rank is {}, must be {}", rank.value, legal_ranks(slot));
  }

  static Finding empty(const Slot& slot, const Ref& ref) {
    if (!ref.facts->shape || element_count(*ref.facts->shape) > 0) return std::nullopt;
    const List<Int> extents = expr::shape(ref);
    for (size_t axis = 0; axis < extents.items.size(); ++axis) {
      if (is_true(equal(extents.items[axis], Int(0))) &&
          !is_true(bit(Int(slot.empty_axes), Int(static_cast<int64_t>(axis))))) {
        return fmt::format("shape is {}, must not be empty along that axis",
                           to_string(*ref.facts->shape));
      }
    }
    return std::nullopt;
  }

  Finding shape(const Check& check, const Ref& ref, int member) {
    const Slot& slot = frame_.table().slots[check.slot];
    if (slot.shape == nullptr) return std::nullopt;
    List<Int> wanted = in_layout(ref, slot.shape(frame_));
    // NNAPI has no tensors of rank 0.
    if (wanted.known && wanted.items.empty()) wanted.items.emplace_back(1);
    const List<Int> found = expr::to_list(ref.facts->shape);
    if (is_false(equal(found, wanted))) {
      return fmt::format("shape is {}, must be {}, from {}{}", to_string(found), to_string(wanted),
                         slot.shape_text, is_true(ref.nchw) ? " in NCHW order" : "");
    }
    if (!slot.output && !must_decide(check)) return std::nullopt;
    const bool negative = is_true(any(each(wanted, [](Int extent) { return extent < Int(0); })));
    if (negative || (must_decide(check) && !slot.sized_by_kernel && !numbers(wanted))) {
      return fmt::format("its shape {} comes to {}, which no tensor can have{}", slot.shape_text,
                         to_string(wanted), explain_reads(frame_, check.reads));
    }
    if (slot.output) infer(frame_.signature().operands(check.slot)[member], to_shape(wanted));
    return std::nullopt;
  }

  void infer(int index, const Shape& inferred) {
    Shape& shape = scope_.facts[index].shape;
    if (!inferred || shape == inferred) return;
    shape = merge(shape, inferred);
    check_operand_size(scope_.graph().operands[index].type, *shape, scope_.graph_index, index,
                       diagnostics_);
  }

  Finding scale(const Check& check, const Ref& ref) const {
    if (!can_have_scale(ref)) return std::nullopt;
    const Real wanted = frame_.required_scale(check.slot);
    const bool bias = frame_.table().slots[check.slot].bias_of[0] != kNoSlot;
    if (!is_false(close(expr::scale(ref), wanted, Real(bias ? kBiasScaleSlack : 0)))) {
      return std::nullopt;
    }
    return fmt::format("scale is {}, must be {}: {}", ref.operand->scale, wanted.value, check.says);
  }

  Finding zero_point(const Check& check, const Ref& ref) const {
    if (!is_scaled(ref.operand->type)) return std::nullopt;
    const Int wanted = frame_.required_zero_point(check.slot);
    if (!is_false(equal(expr::zero_point(ref), wanted))) return std::nullopt;
    return fmt::format("zero point is {}, must be {}: {}", ref.operand->zero_point, wanted.value,
                       check.says);
  }

  const Frame& frame_;
  Stage stage_;
  Scope& scope_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> blamed_;
  bool failed_ = false;
};

void report_counts(const OpTable& table, const Operation& operation, const std::string& place,
                   Diagnostics& diagnostics) {
  const auto fits = [&](auto list, size_t count) {
    return std::any_of(table.forms.begin(), table.forms.end(),
                       [&](const Form& form) { return takes_count(table, form.*list, count); });
  };
  const auto report = [&](Kind kind, std::string_view noun, auto list, size_t count) {
    diagnostics.push_back({Severity::Error, std::string(find_check(table, kind).id),
                           fmt::format("{}: has {} {}, must have {}", place, count, noun,
                                       legal_counts(table, list))});
  };
  const bool inputs_fit = fits(&Form::inputs, operation.inputs.size());
  if (!inputs_fit) report(Kind::InputCount, "inputs", &Form::inputs, operation.inputs.size());
  if (inputs_fit || !fits(&Form::outputs, operation.outputs.size())) {
    report(Kind::OutputCount, "outputs", &Form::outputs, operation.outputs.size());
  }
}

}  // namespace

std::optional<Signature> check_signature(const Model& model, int graph, const Operation& operation,
                                         Diagnostics& diagnostics) {
  const OpTable* table = find_op(operation.op);
  if (table == nullptr) {
    diagnostics.push_back({Severity::Error, "model.unknown-op",
                           operation_place(model, graph, operation) + ": no spec has this name"});
    return std::nullopt;
  }
  auto signature = closest_signature(*table, model.graphs[graph], operation);
  if (!signature) {
    report_counts(*table, operation, operation_place(model, graph, operation), diagnostics);
    return std::nullopt;
  }
  const size_t before = diagnostics.size();
  for (int slot = 0; slot < std::ssize(table->slots); ++slot) {
    const auto indices = signature->operands(slot);
    for (int member = 0; member < std::ssize(indices); ++member) {
      if (accepts(signature->type_use(slot), model.graphs[graph].operands[indices[member]].type)) {
        continue;
      }
      diagnostics.push_back(diagnose(find_check(*table, Kind::Type, slot), model, graph, *signature,
                                     member,
                                     explain_type(*signature, model.graphs[graph], slot, member)));
    }
  }
  if (diagnostics.size() > before) return std::nullopt;
  return signature;
}

void check_operation(const Frame& frame, Stage stage, Scope& scope, Diagnostics& diagnostics) {
  OperationRules(frame, stage, scope, diagnostics).check();
}

void check_result_shape(const Frame& frame, int slot, int member, const Extents& extents,
                        Diagnostics& diagnostics) {
  const Scope& scope = frame.scope();
  const Shape& declared = frame.operand(slot, member).operand->shape;
  if (compatible(declared, extents)) return;
  diagnostics.push_back(diagnose(
      find_check(frame.table(), Kind::Shape, slot), scope.model, scope.graph_index,
      frame.signature(), member,
      fmt::format("shape is {}, but the result is {}", to_string(*declared), to_string(extents))));
}

int feature_level(const Frame& frame) {
  int level = std::max(frame.signature().form->since, frame.signature().row->since);
  for (const LevelCondition& condition : frame.table().levels) {
    if (condition.since > level && is_true(condition.when(frame))) level = condition.since;
  }
  return level;
}

}  // namespace nnconform
