#include <fnmatch.h>

#include <algorithm>

#include "drivers/seeded/seeded_driver.h"
#include "suite/common/sampling.h"
#include "validator/registry.h"

namespace nnconform {

std::string name_in_faults(const OpTable& table) {
  const auto is_namesake = [&](const OpTable* other) {
    return other->op_set == &kNnapi && other != &table && other->name == table.name;
  };
  const bool shared = std::ranges::any_of(all_ops(), is_namesake);
  return (shared ? std::string(table.op_set->name) + ":" : "") + std::string(table.name);
}

std::vector<Fault> faults_of(const OpTable& table) {
  std::vector<Fault> faults = derived_faults(table);
  for (const auto derive : {buffer_faults, operand_faults, rerun_faults, memory_faults})
    std::ranges::move(derive(table), std::back_inserter(faults));
  for (Fault& fault : faults) {
    fault.op = name_in_faults(table);
    for (const auto& [glob, reason] : sampling_of(table).harmless_faults) {
      if (fnmatch(std::string(glob).c_str(), fault.name.c_str(), 0) == 0) fault.excluded = reason;
    }
  }
  const std::string op = name_in_faults(table);
  for (const auto list : {graph_faults, reported_faults}) {
    for (Fault& fault : list()) {
      if (fault.op == op) faults.push_back(std::move(fault));
    }
  }
  return faults;
}

}  // namespace nnconform
