#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/runner/executions.h"

namespace nnconform {

// Puts a prepared model through the executions that its case's procedure asks for.
class ProcedureRun {
 public:
  ProcedureRun(const Case& test, DriverClient& driver, Evidence& evidence)
      : test_(test), driver_(driver), evidence_(evidence), own_(test, driver, evidence) {}

  // Returns a remark on the right answers, if there is one.
  std::string run();
  // True if it threw while a second model was prepared.
  bool holds_second() const { return holds_second_; }

 private:
  void run_on_other_data();
  void run_with_short_output();
  // Judges one execution. `when` says which, if it is wrong.
  void run_step(const Case& execution, protocol::Place place, bool is_new, const std::string& when);
  void run_in_turn();
  void run_beside(const Case& other);
  void run_concurrently();
  std::optional<std::vector<protocol::OutputReply>> run_decoy_alone(
      const std::vector<Tensor>& inputs);
  void require_match(const Case& expected, const std::vector<protocol::OutputReply>& outputs,
                     const std::string& when);

  const Case& test_;
  DriverClient& driver_;
  Evidence& evidence_;
  Executions own_;
  std::string remark_;
  bool holds_second_ = false;
};

}  // namespace nnconform
