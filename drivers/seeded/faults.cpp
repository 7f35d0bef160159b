#include <fnmatch.h>

#include "drivers/seeded/seeded_driver.h"
#include "suite/common/sampling.h"

namespace nnconform {

std::vector<Fault> faults_of(const OpTable& table) {
  std::vector<Fault> faults = derived_faults(table);
  for (Fault& fault : buffer_faults(table)) faults.push_back(std::move(fault));
  for (Fault& fault : faults) {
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
