#pragma once

#include <array>
#include <string_view>

#include "validator/diagnostic.h"

namespace nnconform::cli {

// A rule on every model, which no spec holds. docs/validator.md lists the same ones.
struct GeneralRule {
  std::string_view id;
  std::string_view says;
  Enforced enforced = Enforced::Validation;
};

inline constexpr auto kGeneralRules = std::to_array<GeneralRule>({
    {"operand.scalar-shape", "a scalar has no extents"},
    {"operand.extents", "a tensor's extents are positive or unknown"},
    {"operand.size", "an operand takes at most 2^32 - 1 bytes, also when its shape is inferred"},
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
    {"model.empty-graph", "a graph has an operand and an operation"},
    {"model.index", "every operand index is in range"},
    {"model.input-list", "a graph's inputs are its operands of that lifetime, once each"},
    {"model.output-list", "a graph's outputs are its operands of that lifetime, once each"},
    {"model.read-only", "operations write only temporaries and outputs"},
    {"model.written-twice", "no operand is written twice"},
    {"model.unwritten", "each temporary and output is written by an operation"},
    {"model.order", "an operand is written before it is read"},
    {"model.reference-cycle", "no graph refers to itself, even through others"},
    {"model.unknown-op", "every operation has a spec; --ops loads more"},
    {"limit.rank", "a tensor's rank is within nnconform's own limit", Enforced::Never},
    {"limit.operands", "a graph's operands are within nnconform's own limit", Enforced::Never},
    {"limit.operations", "a model's operations are within nnconform's own limit", Enforced::Never},
    {"limit.graph-nesting", "graphs nest within nnconform's own limit", Enforced::Never},
    {"execution.input", "what is fed fits the declaration", Enforced::Run},
    {"execution.size", "a result is small enough for the reference to compute", Enforced::Never},
    {"execution.loop-timeout", "a loop ends within the execution's loop timeout", Enforced::Run},
});

}  // namespace nnconform::cli
