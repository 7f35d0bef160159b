#pragma once

#include "harness/runner/driver_client.h"
#include "harness/runner/result.h"
#include "model/case.h"

namespace nnconform {

// For a report, a failure's detail also has what takes more runs to find: the inputs behind the
// worst element, and the model as the driver lowers it.
enum class Detail : uint8_t { Plain, ForReport };

// Runs one case on a driver, restarting the driver first if the last case cost it its process.
Verdict judge(const Case& test, DriverClient& driver, Detail detail = Detail::Plain);

struct Answer {
  Verdict verdict;  // A pass says only that the driver gave outputs.
  std::vector<protocol::OutputReply> outputs;

  bool ran() const { return verdict.status == Status::Pass; }
};

// Runs a valid case once, and compares nothing. The shapes of its expected outputs are only a
// guess.
Answer ask_for_outputs(const Case& test, DriverClient& driver);

// Makes a verdict fit for a report.
void add_log_and_hide_secrets(Verdict& verdict, DriverClient& driver);

}  // namespace nnconform
