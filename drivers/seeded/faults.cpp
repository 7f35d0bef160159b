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
  for (Fault& fault : buffer_faults(table)) faults.push_back(std::move(fault));
  for (Fault& fault : faults) {
    fault.op = name_in_faults(table);
    for (const auto& [glob, reason] : sampling_of(table).harmless_faults) {
      if (fnmatch(std::string(glob).c_str(), fault.name.c_str(), 0) == 0) fault.excluded = reason;
    }
  }
  for (Fault& fault : reported_faults()) {
    fault.reported = true;
    if (fault.op == table.name && table.op_set == &kNnapi) faults.push_back(std::move(fault));
  }
  return faults;
}

}  // namespace nnconform
