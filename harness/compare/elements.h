#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/compare/failure.h"
#include "suite/bounds/plan.h"

namespace nnconform {

// One output's expected and actual elements, in stored units and of the same shape.
struct ComparedOutput {
  OperandType type;
  const OperandPlan* plan;
  const Binding* binding;
  std::vector<Wide> expected;
  std::vector<Wide> actual;
  std::vector<bool> counts;  // False for an element whose value is unspecified.
  std::optional<Wide> fill;  // The value of an element that still holds the poison.

  const Extents& shape() const { return binding->tensor.shape; }
  double allowed_error(size_t element) const;
  // What an element's error is measured in: its allowed error, or where none is allowed, the usual
  // tolerance of the type or a step.
  double error_unit(size_t element) const;
  // Whether `value` would be right in that element's place.
  bool accepts(size_t element, Wide value) const;
};

struct Mismatch {
  std::string text;
  Failure failure;
  std::optional<size_t> worst;  // The element that the text names.
};

// Says how many elements differ and which is worst. Nothing if all match.
std::optional<Mismatch> compare_elements(const ComparedOutput& output);

// Catches truncation or an offset, which stay within a step. Nothing if the output has no bias.
std::optional<std::string> compare_mean_error(const ComparedOutput& output, int32_t zero_point);

// "[0, 2, 1]"
std::string index_text(const Extents& shape, size_t element);

}  // namespace nnconform
