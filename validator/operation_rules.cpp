#include "validator/operation_rules.h"

#include "validator/explain.h"
#include "validator/operand_rules.h"
#include "validator/own_limits.h"
#include "validator/signature_rules.h"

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

bool can_have_scale(const Ref& ref) {
  return is_scaled(ref.operand->type) || ref.operand->type == OperandType::TensorInt32;
}

bool all_known(const List<Int>& list) {
  return list.known &&
         std::all_of(list.items.begin(), list.items.end(), [](Int item) { return item.known; });
}

class OperationRules {
 public:
  OperationRules(const Frame& frame, Stage stage, Scope& scope, Diagnostics& diagnostics)
      : frame_(frame), memory_(frame), stage_(stage), scope_(scope), diagnostics_(diagnostics) {}

  void check() {
    const auto& positions = frame_.signature().positions;
    for (const Check& check : frame_.table().checks) {
      if (check.kind <= Kind::Type || (check.slot != kNoSlot && positions[check.slot].count == 0))
        continue;
      if (!check.versions.contain(frame_.signature().version)) continue;
      if (failed_ && reads_something_blamed(check)) continue;
      run(check);
    }
  }

 private:
  bool reads_something_blamed(const Check& check) const {
    const auto reads = split_words(check.reads);
    return std::find_first_of(reads.begin(), reads.end(), blamed_.begin(), blamed_.end()) !=
           reads.end();
  }

  // `describe` says what was found. It is kept out of the way of valid models.
  template <class Describe>
  [[gnu::cold, gnu::noinline]] void report(const Check& check, int member, Describe describe) {
    diagnostics_.push_back(
        diagnose(check, scope_.model, scope_.graph_index, frame_.signature(), member, describe()));
    if (check.severity == Severity::Warning) return;
    failed_ = true;
    for (const std::string_view aspect : split_words(check.blames)) {
      if (std::find(blamed_.begin(), blamed_.end(), aspect) == blamed_.end())
        blamed_.push_back(aspect);
    }
  }

  bool must_decide(const Check& check) const {
    return stage_ == Stage::Run && !failed_ && check.severity == Severity::Error;
  }

  const Slot& slot_of(const Check& check) const { return frame_.table().slots[check.slot]; }

  template <class Visit>
  void for_each_member(const Check& check, Visit visit) const {
    const int members = frame_.signature().positions[check.slot].count;
    for (int member = 0; member < members; ++member)
      visit(frame_.operand(check.slot, member), member);
  }

  template <class Visit>
  void for_each_present(const Check& check, Visit visit) const {
    for_each_member(check, [&](const Ref& ref, int member) {
      if (is_true(ref.present)) visit(ref, member);
    });
  }

  // A formula has one value for all of a slot's members, so it is worked out once: a run of
  // operands costs no more than their number.
  void run(const Check& check) {
    switch (check.kind) {
      case Kind::Required: return required(check);
      case Kind::Rank: return rank(check);
      case Kind::Empty: return empty(check);
      case Kind::Shape: return shape(check);
      case Kind::Scale: return scale(check);
      case Kind::ZeroPoint: return zero_point(check);
      default: return rule(check);
    }
  }

  void required(const Check& check) {
    for_each_member(check, [&](const Ref& ref, int member) {
      if (is_false(ref.present))
        report(check, member, [] { return "has no value, but needs one"; });
    });
  }

  void rule(const Check& check) {
    if (stage_ == Stage::Validation && is_own_limit(check)) return;
    int first = 0;
    if (check.slot != kNoSlot) {
      const int members = frame_.signature().positions[check.slot].count;
      while (first < members && !is_true(frame_.operand(check.slot, first).present)) ++first;
      if (first == members) return;
    }
    const Bool holds = check.holds(frame_);
    if (holds.known ? holds.value : !must_decide(check)) return;
    report(check, first, [&] {
      const char* broken = is_own_limit(check) ? "is past nnconform's own limit, which is that"
                                               : "breaks the rule that";
      return fmt::format("{} {}{}", holds.known ? broken : "cannot work out whether", check.says,
                         explain_reads(frame_, check.reads));
    });
  }

  void rank(const Check& check) {
    const Slot& slot = slot_of(check);
    for_each_present(check, [&](const Ref& ref, int member) {
      if (!ref.facts->shape) return;
      const int64_t rank = std::ssize(*ref.facts->shape);
      if (rank >= slot.min_rank && rank <= slot.max_rank) return;
      report(check, member,
             [&] { return fmt::format("rank is {}, must be {}", rank, legal_ranks(slot)); });
    });
  }

  void empty(const Check& check) {
    for_each_present(check, [&](const Ref& ref, int member) {
      const Shape& shape = ref.facts->shape;
      if (!shape || std::find(shape->begin(), shape->end(), 0) == shape->end()) return;
      if (may_be_empty(slot_of(check), expr::shape(ref))) return;
      report(check, member, [&] {
        return fmt::format("shape is {}, must not be empty along that axis", to_string(*shape));
      });
    });
  }

  static bool may_be_empty(const Slot& slot, const List<Int>& extents) {
    for (int64_t axis = 0; axis < std::ssize(extents.items); ++axis) {
      if (is_true(equal(extents.items[axis], Int(0))) &&
          !is_true(bit(Int(slot.empty_axes), Int(axis))))
        return false;
    }
    return true;
  }

  // The formula of a variadic output gives the shapes of all its members, end to end.
  List<Int> share_of(const List<Int>& extents, const Check& check, int member) const {
    const Int rank = floor_div(len(extents), Int(frame_.signature().positions[check.slot].count));
    return slice(extents, rank * Int(member), rank * Int(member + 1));
  }

  void shape(const Check& check) {
    const Slot& slot = slot_of(check);
    if (slot.shape == nullptr || (!slot.variadic && !is_true(frame_.operand(check.slot).present)))
      return;
    const List<Int> extents = slot.shape(frame_);
    for_each_present(check, [&](const Ref& ref, int member) {
      List<Int> nhwc = slot.output && slot.variadic ? share_of(extents, check, member) : extents;
      // An op set without tensors of rank 0 has [1] in their place.
      if (nhwc.known && nhwc.items.empty() && frame_.table().op_set->zero_is_unknown)
        nhwc.items.emplace_back(1);
      if (is_false(ref.nchw)) return shape(check, ref, member, nhwc);
      shape(check, ref, member, in_layout(ref, nhwc));
    });
  }

  void shape(const Check& check, const Ref& ref, int member, const List<Int>& wanted) {
    const Slot& slot = slot_of(check);
    const Shape& found = ref.facts->shape;
    const auto agree = [](int64_t extent, Int other) {
      return extent == kUnknownExtent || !other.known || extent == other.value;
    };
    if (found && wanted.known &&
        !std::equal(found->begin(), found->end(), wanted.items.begin(), wanted.items.end(),
                    agree)) {
      return report(check, member, [&] {
        return fmt::format("shape is {}, must be {}, from {}{}", to_string(*found),
                           to_string(wanted), slot.shape_text,
                           is_true(ref.nchw) ? " in NCHW order" : "");
      });
    }
    if (!slot.output && !must_decide(check)) return;
    const bool negative = std::any_of(wanted.items.begin(), wanted.items.end(),
                                      [](Int extent) { return is_true(extent < Int(0)); });
    if (negative || (must_decide(check) && !slot.sized_by_kernel && !all_known(wanted))) {
      return report(check, member, [&] {
        return fmt::format("its shape {} comes to {}, which no tensor can have{}", slot.shape_text,
                           to_string(wanted), explain_reads(frame_, check.reads));
      });
    }
    if (slot.output && wanted.known && !fully_known(found)) {
      infer(frame_.signature().operands(check.slot)[member], to_shape(wanted));
    }
  }

  void infer(int index, const Shape& inferred) {
    Shape& shape = scope_.facts[index].shape;
    if (shape == inferred) return;
    shape = merge(shape, inferred);
    memory_.forget();
    check_operand_size(scope_.model, scope_.graph_index, index, *shape, diagnostics_);
  }

  void scale(const Check& check) {
    std::optional<Real> wanted;
    const Real slack(slot_of(check).bias_of[0] != kNoSlot ? kBiasScaleSlack : 0);
    for_each_present(check, [&](const Ref& ref, int member) {
      if (!can_have_scale(ref)) return;
      if (!wanted) wanted = frame_.required_scale(check.slot);
      if (!is_false(close(expr::scale(ref), *wanted, slack))) return;
      report(check, member, [&] {
        return fmt::format("scale is {}, must be {}: {}", ref.operand->scale, wanted->value,
                           check.says);
      });
    });
  }

  void zero_point(const Check& check) {
    std::optional<Int> wanted;
    for_each_present(check, [&](const Ref& ref, int member) {
      if (!is_scaled(ref.operand->type)) return;
      if (!wanted) wanted = frame_.required_zero_point(check.slot);
      if (!is_false(equal(expr::zero_point(ref), *wanted))) return;
      report(check, member, [&] {
        return fmt::format("zero point is {}, must be {}: {}", ref.operand->zero_point,
                           wanted->value, check.says);
      });
    });
  }

  const Frame& frame_;
  Frame::Remembering memory_;
  Stage stage_;
  Scope& scope_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> blamed_;
  bool failed_ = false;
};

}  // namespace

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
