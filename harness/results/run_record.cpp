#include "harness/results/run_record.h"

#include <sys/utsname.h>

#include <algorithm>
#include <fstream>

#include "harness/runner/driver_catalog.h"
#include "suite/common/letter_case.h"

namespace nnconform {

size_t RunRecord::add_processor(const std::string& features) {
  const size_t position =
      std::find(processors.begin(), processors.end(), features) - processors.begin();
  if (position == processors.size()) processors.push_back(features);
  return position;
}

std::string local_processor_features() {
  utsname system{};
  uname(&system);
  std::string features = system.machine;
  std::ifstream description("/proc/cpuinfo");
  for (std::string line; std::getline(description, line);) {
    if (line.starts_with("flags") || line.starts_with("Features")) {
      features += line.substr(line.find(':') + 1);
      break;
    }
  }
  return lower_case(features);
}

std::string digest_of_driver(const std::string& driver) {
  return driver.starts_with("exec:") ? ""
                                     : digest_of_file(driver_command(driver).back()).value_or("");
}

}  // namespace nnconform
