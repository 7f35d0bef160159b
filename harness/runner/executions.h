#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/compare/compare.h"
#include "harness/runner/driver_client.h"
#include "model/case.h"

namespace nnconform {

class WrongAnswer : public std::runtime_error {
 public:
  WrongAnswer(Failure how, const std::string& cause) : runtime_error(cause), failure(how) {}

  Failure failure;
};

class ExecutionDeclined : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What a report says of a wrong answer.
struct Evidence {
  std::vector<ErrorMap> maps;
  std::optional<Case> execution;  // If it is not the case's own.
};

std::string with_reason(const std::string& text, const std::string& reason);
std::string wrote_to(const std::string& read_only);
WrongAnswer not_done(const protocol::Executed& executed, const std::string& when = "");
bool fit_their_shapes(const Graph& graph, const std::vector<protocol::OutputReply>& outputs);

// Executes a prepared model with one case's data. What is wrong is thrown as a WrongAnswer.
class Executions {
 public:
  // A driver that declines late may do so only on data that `is_new` to it.
  Executions(const Case& test, DriverClient& driver, Evidence& evidence,
             protocol::Place place = protocol::Place::First, bool is_new = true);

  protocol::Execute request(std::byte poison = kPoisons[0]) const;
  protocol::Executed execute(const protocol::Execute& request);
  // Returns a remark on the right answer, if there is one.
  std::string run_and_compare();

 private:
  // An element that holds the first after one execution and the second after another is unwritten.
  static constexpr std::array kPoisons = {std::byte{0xfd}, std::byte{0x7b}};

  std::vector<protocol::OutputReply> run_with_poison(std::byte poison);

  const Case& test_;
  DriverClient& driver_;
  Evidence& evidence_;
  protocol::Place place_;
  bool may_decline_;
};

}  // namespace nnconform
