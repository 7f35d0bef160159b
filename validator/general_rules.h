#pragma once

#include <array>
#include <string>
#include <string_view>

#include "validator/diagnostic.h"

// The rules on every model, which no spec holds. `nnconform describe rules` prints them.
namespace nnconform {

struct GeneralRule {
  std::string_view id;
  std::string_view says;
  Enforced enforced = Enforced::Validation;
};

inline constexpr auto kGeneralRules = std::to_array<GeneralRule>({
    {"operand.type", "an operand's type is one that the op set has"},
    {"operand.scalar-shape", "a scalar has no extents"},
    {"operand.extents",
     "a tensor's extents are unknown or not negative; in NNAPI it has some, and none is 0"},
    {"operand.size",
     "an operand is within its op set's limit, also when its shape is inferred; NNAPI's is 2^32 - "
     "1 bytes"},
    {"operand.constant-shape", "a constant's shape is known"},
    {"operand.constant-length", "a constant's data fills its shape exactly"},
    {"operand.scale", "an operand's scale suits its type"},
    {"operand.zero-point", "an operand's zero point suits its type"},
    {"operand.channel-quant", "the per-channel type, and no other, has scales for its channels"},
    {"operand.channel-dim",
     "the axis of the channels is one of the tensor's, and has a known extent"},
    {"operand.channel-count", "there is one scale for each channel"},
    {"operand.channel-scale", "each channel's scale is positive"},
    {"operand.subgraph", "the subgraph type and the subgraph lifetime go together"},
    {"operand.subgraph-index", "a subgraph operand names a graph after the main one"},
    {"model.empty-graph",
     "a model has a graph; in NNAPI each graph has an operand and an operation"},
    {"model.index", "every operand index is in range"},
    {"model.input-list", "a graph's inputs are its operands of that lifetime, once each"},
    {"model.output-list", "a graph's outputs are its operands of that lifetime, once each"},
    {"model.read-only", "operations write only temporaries and outputs"},
    {"model.written-twice", "no operand is written twice"},
    {"model.unwritten", "each temporary and output is written by an operation"},
    {"model.order", "an operand is written before it is read"},
    {"model.reference-cycle", "no graph refers to itself, even through others"},
    {"model.unknown-op", "every operation has a spec; --ops loads more"},
    {"model.version", "an operation exists in the version that the model states"},
    {"model.attribute", "an operation's attributes are constants that its version has, once each"},
    {"model.captures", "the values that a subgraph captures suit its last inputs"},
    {"model.file",
     "a model file defines each value once and before its use, and its tensors and declarations "
     "agree"},
    {"limit.rank", "a tensor's rank is within nnconform's own limit", Enforced::Never},
    {"limit.operands", "a graph's operands are within nnconform's own limit", Enforced::Never},
    {"limit.operations", "a model's operations are within nnconform's own limit", Enforced::Never},
    {"limit.graph-nesting", "graphs nest within nnconform's own limit", Enforced::Never},
    {"execution.input", "what is fed fits the declaration", Enforced::Run},
    {"execution.size", "a result is small enough for the reference to compute", Enforced::Never},
    {"execution.stacked-shape", "what a loop collects has one shape in all rounds", Enforced::Run},
    {"execution.loop-timeout", "a loop ends within the execution's loop timeout", Enforced::Run},
});

// A rule of the table above. Any other id does not compile.
class GeneralRuleId {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): it stands for the literal.
  consteval GeneralRuleId(const char* id) : rule_(kGeneralRules.data()) {
    while (rule_->id != id) ++rule_;
  }

  Diagnostic broken(std::string message) const {
    return {Severity::Error, std::string(rule_->id), std::move(message), rule_->enforced};
  }

 private:
  const GeneralRule* rule_;
};

inline void refuse(Diagnostics& diagnostics, GeneralRuleId rule, std::string message) {
  diagnostics.push_back(rule.broken(std::move(message)));
}

}  // namespace nnconform
