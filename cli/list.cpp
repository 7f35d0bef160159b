#include <fmt/core.h>

#include "cli/commands.h"
#include "harness/output/text.h"
#include "harness/runner/driver_catalog.h"

namespace nnconform::cli {

int list_cases(const Options& options) {
  return for_each_case(options.selection,
                       [](const Case& test) { fmt::print("{}\n", printable(test.name)); });
}

int list_ops(const Options& options) {
  for (const OpTable* table : selected_ops(options.selection)) fmt::print("{}\n", table->name);
  return kAllIsWell;
}

int list_drivers() {
  for (const auto& [name, description, command, how_to_get, module, op_set] : known_drivers()) {
    fmt::print("{:<15} {}{}\n", name, description,
               command.empty() ? fmt::format(" (missing: {})", how_to_get) : "");
  }
  return kAllIsWell;
}

}  // namespace nnconform::cli
