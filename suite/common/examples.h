#pragma once

#include <span>
#include <string_view>

#include "validator/table.h"

namespace nnconform {

// One type row of one example of a spec.
struct Example {
  std::string_view name;
  std::string_view origin;  // "file:line"
  std::string_view json;    // In the case format.
  Versions versions;
};

struct OpExamples {
  const OpTable* table;
  std::span<const Example> examples;
};

// Defined by the generated cases.
std::span<const OpExamples* const> built_in_examples();
// Those and the ones of op packs.
std::span<const OpExamples* const> all_examples();

inline std::span<const Example> examples_of(const OpTable& table) {
  for (const OpExamples* each : all_examples()) {
    if (each->table == &table) return each->examples;
  }
  return {};
}

}  // namespace nnconform
