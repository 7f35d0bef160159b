#pragma once

#include <span>
#include <string>

#include "harness/compare/error_map.h"
#include "harness/compare/inputs_behind.h"
#include "model/case.h"
#include "validator/table.h"

// What a report says of a case. Both functions take any model, valid or not.
namespace nnconform {

// The column of the op-by-type matrix: a type as the specs name it, "relaxed" for relaxed float32,
// or "invalid" for a case that must be refused.
std::string main_type_of(const Case& test);
// Of an operation of the main graph.
std::string main_type_of(const Model& model, const Operation& operation);
// Of an operation with this type row, unless it is relaxed. Empty if the row does not tell.
std::string_view main_type_of(const TypeRow& row);

struct Explanation {
  std::vector<InputRegion> behind;  // The worst element of the first map.
  std::string lowered;              // The model, as the driver gave it to its engine.
};

// A JSON object of bounded size, which docs/reference/results-file.md describes.
std::string failure_detail(const Case& test, std::span<const ErrorMap> maps,
                           const Explanation& explanation = {});

}  // namespace nnconform
