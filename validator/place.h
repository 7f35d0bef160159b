#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "model/model.h"

// How diagnostics name a place in a model. The main graph goes without saying.
namespace nnconform {

inline std::string graph_prefix(int graph) {
  return graph == 0 ? "" : fmt::format("graph {}, ", graph);
}

inline std::string operand_place(int graph, int64_t index) {
  return fmt::format("{}operand {}", graph_prefix(graph), index);
}

inline std::string operation_place(const Model& model, int graph, const Operation& operation) {
  return fmt::format("{}operation {} ({})", graph_prefix(graph),
                     &operation - model.graphs[graph].operations.data(), operation.op);
}

// The operand or the operation that a diagnostic's message opens with.
struct LeadingPlace {
  int graph = 0;
  bool is_operation = false;
  int index = 0;
  size_t length = 0;  // Of the text up to the end of the index.
};

std::optional<LeadingPlace> leading_place(std::string_view message);

}  // namespace nnconform
