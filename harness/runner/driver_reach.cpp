#include "harness/runner/driver_reach.h"

#include <algorithm>

#include <fmt/core.h>

namespace nnconform {
namespace {

// What an op pack has added to NNAPI's models, and a driver might pass over. Empty if nothing.
std::string_view beyond_nnapi(const Model& model) {
  for (const Graph& graph : model.graphs) {
    for (const Operand& operand : graph.operands) {
      if (operand.type > OperandType::Subgraph) return model.op_set->type_name(operand.type);
    }
    for (const Operation& operation : graph.operations) {
      if (!operation.attributes.empty()) return "attributes";
      if (operation.captures > 0) return "captured values";
      if (operation.version != 0) return "versions";
      if (!operation.domain.empty()) return "domains";
    }
  }
  return "";
}

}  // namespace

std::optional<std::string> why_unreadable(const Model& model, const protocol::DriverInfo& driver) {
  const OpSet& set = *model.op_set;
  if (std::ranges::count(driver.op_sets, set.name) > 0) return std::nullopt;
  if (!driver.op_sets.empty() || &set != &kNnapi) {
    return fmt::format("the driver does not take {} models", set.title);
  }
  const std::string_view addition = beyond_nnapi(model);
  if (addition.empty()) return std::nullopt;
  return fmt::format("the driver names no op sets, so it is sent no model with {}", addition);
}

bool validates(const protocol::DriverInfo& driver, const OpSet& set) {
  return driver.validates || std::ranges::count(driver.validated_op_sets, set.name) > 0;
}

}  // namespace nnconform
