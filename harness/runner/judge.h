#pragma once

#include "harness/runner/driver_client.h"
#include "harness/runner/result.h"
#include "model/case.h"

namespace nnconform {

// Runs one case on a driver, restarting the driver first if the last case cost it its process.
Verdict judge(const Case& test, DriverClient& driver);

// Makes a verdict fit for a report.
void add_log_and_hide_secrets(Verdict& verdict, DriverClient& driver);

}  // namespace nnconform
