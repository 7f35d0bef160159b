#include "harness/runner/process_results.h"

#include <algorithm>
#include <climits>
#include <tuple>

#include "harness/runner/judge.h"

namespace nnconform {
namespace {

constexpr const char* kDeviceLost = "nnconform/device-lost";
constexpr const char* kShutdown = "nnconform/driver-shutdown";
constexpr size_t kAfterEveryBatch = INT_MAX;

}  // namespace

std::vector<Result> finish_process(DriverClient& driver) {
  std::vector<Result> results;
  const auto attempt = [&](const char* name, void (DriverClient::*step)()) {
    try {
      (driver.*step)();
    } catch (const DriverLost& lost) {
      Result& result = results.emplace_back();
      result.name = name;
      result.origin = "the end of the driver's process";
      result.verdict = lost.verdict();
      add_log_and_hide_secrets(result.verdict, driver);
      result.batch = kAfterEveryBatch;
    }
  };
  attempt(kDeviceLost, &DriverClient::confirm_device);
  attempt(kShutdown, &DriverClient::shut_down);
  driver.take_log();
  return results;
}

bool is_about_process(const Result& result) {
  return result.op.empty() && (result.name == kDeviceLost || result.name == kShutdown);
}

void fold_process_results(std::vector<Result>& results) {
  const auto first = std::stable_partition(results.begin(), results.end(),
                                           [](const Result& r) { return !is_about_process(r); });
  const auto rank = [](const Result& r) {
    return std::tuple(r.name, r.verdict.status == Status::Crash, r.verdict.failure.kind);
  };
  std::stable_sort(first, results.end(),
                   [&](const Result& a, const Result& b) { return rank(b) < rank(a); });
  const auto same_name = [](const Result& a, const Result& b) { return a.name == b.name; };
  results.erase(std::unique(first, results.end(), same_name), results.end());
}

}  // namespace nnconform
