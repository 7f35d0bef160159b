#include "harness/baseline/baseline_driver.h"

#include <fnmatch.h>

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/escape.h"
#include "harness/terms/words.h"

namespace nnconform {
namespace {

// So few entries may well have been overtaken by one fix.
constexpr size_t kLeastRefutedEntries = 10;

std::string name_on_one_line(const protocol::DriverInfo& driver) {
  const std::string name(trimmed(visible(driver.name)));
  return name.empty() ? "(no name)" : name;
}

// By entry, how many more of its cases bear it out than refute it.
std::map<size_t, int> support_of_entries(const Gate& gate, bool updates) {
  std::map<size_t, int> support;
  for (const Gate::Finding& finding : gate.findings) {
    if (!finding.entry || finding.expected.has(Status::Pass)) continue;
    // A gate has its own answer to a regression, and an update would adopt it.
    const bool refutes = finding.outcome == Outcome::UnexpectedPass ||
                         (updates && finding.outcome == Outcome::Regression);
    support[*finding.entry] += refutes ? -1 : 1;
  }
  return support;
}

}  // namespace

std::string driver_glob(const protocol::DriverInfo& driver) {
  return glob_of_text(name_on_one_line(driver));
}

void check_named_driver(const Baseline& baseline, const std::string& path,
                        const protocol::DriverInfo& driver) {
  const std::string name = name_on_one_line(driver);
  const auto fits = [&](const std::string& glob) {
    return fnmatch(glob.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
  };
  const std::vector<std::string>& drivers = baseline.drivers;
  if (drivers.empty() || std::any_of(drivers.begin(), drivers.end(), fits)) return;
  throw std::runtime_error(
      fmt::format("{} is the baseline of the driver '{}', and this run is of '{}'; run with the "
                  "right --driver, or add the line 'driver: {}' if the file is for both",
                  path, fmt::join(drivers, "' or '"), name, driver_glob(driver)));
}

void check_unnamed_driver(const Gate& gate, const std::string& path, const RunRecord& record,
                          BaselineUse use) {
  if (!gate.baseline.drivers.empty()) return;
  const std::map<size_t, int> support = support_of_entries(gate, use.updates);
  size_t refuted = 0;
  bool expects_a_lack = false;
  for (const auto& [entry, votes] : support) {
    if (votes >= 0) continue;
    ++refuted;
    expects_a_lack =
        expects_a_lack || gate.baseline.entries[entry].allows.statuses.has(Status::Unsupported);
  }
  // The reference lacks nothing, and is what a run gets whose --driver is forgotten.
  const bool may_be_a_slip =
      use.driver_by_default || (expects_a_lack && record.driver.driver == DriverSettings().driver);
  if (2 * refuted <= support.size() || (refuted < kLeastRefutedEntries && !may_be_a_slip)) return;
  throw std::runtime_error(fmt::format(
      "{} names no driver, and this run of '{}' contradicts {} of the {} entries for its cases; "
      "run with the right --driver, or add the line 'driver: {}' if this is the one",
      path, name_on_one_line(record.run.driver), refuted, support.size(),
      driver_glob(record.run.driver)));
}

}  // namespace nnconform
