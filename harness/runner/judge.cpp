#include "harness/runner/judge.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "harness/compare/detail.h"
#include "harness/runner/driver_reach.h"
#include "harness/runner/negative_request.h"
#include "harness/runner/procedure_run.h"
#include "harness/secrets/hide.h"
#include "kernels/watch.h"
#include "model/limits.h"
#include "suite/bounds/precision.h"
#include "suite/cases/nnapi_levels.h"
#include "suite/common/case_edit.h"
#include "suite/common/unsettled.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

using protocol::Executed;
using protocol::Place;
using protocol::Prepared;
using std::chrono::milliseconds;

Verdict fail(Failure failure, std::string message) {
  return {.status = Status::Fail, .message = std::move(message), .failure = failure};
}

Verdict unsupported(std::string reason) { return {Status::Unsupported, std::move(reason)}; }

// What can be said of a case that should be accepted, without asking the driver.
std::optional<Verdict> screen_valid_case(const Case& test, const protocol::DriverInfo& driver) {
  Validation validation = validate(test.model);
  const bool complete = validation.valid();
  // A driver may know an operation that we do not, and need not be as strict as we are.
  std::erase_if(validation.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.enforced == Enforced::Never || diagnostic.rule == "model.unknown-op";
  });
  if (!validation.valid()) {
    if (const Operation* unknown = first_unknown_operation(test.model)) {
      return unsupported("there is no spec for " + unknown->op);
    }
    return fail({FailureKind::BadCase},
                "the case's own model is invalid:\n" + to_string(validation.diagnostics));
  }
  if (complete && test.feature_level && test.feature_level != validation.feature_level) {
    return fail({FailureKind::BadCase},
                fmt::format("the case says feature level {}, but its model needs {}",
                            *test.feature_level, validation.feature_level));
  }
  const int level = needed_level(test, validation);
  if (level <= driver.feature_level) return std::nullopt;
  return unsupported(
      fmt::format("needs feature level {}, and the driver has {}", level, driver.feature_level));
}

class Trial {
 public:
  Trial(const Case& test, DriverClient& driver, Evidence& evidence)
      : test_(test),
        driver_(driver),
        evidence_(evidence),
        info_(driver.start()),
        executions_(test, driver, evidence),
        procedure_(test, driver, evidence) {}

  // With `answers`, the outputs go there and are not compared.
  Verdict run(std::vector<protocol::OutputReply>* answers = nullptr) {
    if (auto early = screen()) return std::move(*early);
    for (const Case& other : test_.beside) {
      // What an engine caches of one model may outlive it, and be taken for the next.
      Verdict alone = Trial(other, driver_, evidence_).run();
      if (alone.status == Status::Pass) continue;
      if (is_failure(alone.status)) alone.message.insert(0, "in the other model, alone: ");
      evidence_.execution = other;
      return alone;
    }
    const Prepared prepared = driver_.prepare(test_);
    if (prepared.status == Prepared::Status::Unsupported) return unsupported(prepared.message);
    if (prepared.status == Prepared::Status::Refused) {
      return expects_refusal(test_) ? refusal(prepared.message)
                                    : fail({FailureKind::Refused},
                                           with_reason("the model was refused", prepared.message));
    }
    Verdict verdict;
    try {
      verdict = answers != nullptr ? run_for_outputs(*answers) : run_prepared();
    } catch (const ExecutionDeclined& declined) {
      verdict = unsupported(declined.what());
    } catch (const WrongAnswer& wrong) {
      verdict = fail(wrong.failure, wrong.what());
    }
    std::string modified = procedure_.holds_second() ? driver_.release(Place::Second).modified : "";
    if (std::string own = driver_.release().modified; !own.empty()) modified = std::move(own);
    if (!modified.empty() && verdict.failure.kind != FailureKind::Memory) {
      return fail({FailureKind::Memory, verdict.failure.size}, wrote_to(modified));
    }
    return verdict;
  }

 private:
  std::optional<Verdict> screen() const {
    if (!test_.unsupported.empty()) return unsupported(test_.unsupported);
    if (auto reason = why_unreadable(test_.model, info_)) return unsupported(std::move(*reason));
    if (expects_refusal(test_) && !validates(info_, *test_.model.op_set)) {
      return unsupported("the driver does not validate models");
    }
    if (test_.procedure == Procedure::Concurrent && !info_.concurrent) {
      return unsupported("the driver does not run executions concurrently");
    }
    if (test_.rule == kBeyondPrecision) {
      return unsupported("rounding its data to the --precision could change its answer");
    }
    if (test_.optional_rule && !info_.strict && !driver_.settings().all_rules) {
      return unsupported(why_optional(test_));
    }
    return expects_refusal(test_) ? std::nullopt : screen_valid_case(test_, info_);
  }

  Verdict refusal(const std::string& reason) const {
    if (!info_.strict || test_.rule.empty() ||
        reason.find("[" + test_.rule + "]") != std::string::npos) {
      return {};
    }
    return fail({FailureKind::Accepted},
                with_reason("it was refused, but not by the rule " + test_.rule, reason));
  }

  Verdict run_prepared() {
    const std::string breach = test_.rule.empty() ? "" : ", although it breaks " + test_.rule;
    if (test_.expect == Expectation::Valid) return {};
    if (test_.expect == Expectation::Invalid) {
      return fail({FailureKind::Accepted}, "the model was accepted" + breach);
    }
    if (test_.expect == Expectation::Error) return run_for_error(breach);
    return {.message = procedure_.run()};
  }

  Verdict run_for_outputs(std::vector<protocol::OutputReply>& answers) {
    protocol::Execute attempt = executions_.request();
    attempt.loop_timeout =
        milliseconds(static_cast<int64_t>(driver_.settings().timeout_seconds * 500));
    Executed executed = executions_.execute(attempt);
    while (executed.status == Executed::Status::Insufficient && make_room(executed, attempt)) {
      driver_.restart_clock();
      executed = executions_.execute(attempt);
    }
    if (executed.status != Executed::Status::Done) throw not_done(executed);
    if (!fit_their_shapes(test_.graph(), executed.outputs)) {
      throw WrongAnswer({FailureKind::Shape}, "the outputs do not fit their shapes");
    }
    answers = std::move(executed.outputs);
    return {};
  }

  // False if no buffer can grow.
  bool make_room(const Executed& executed, protocol::Execute& attempt) const {
    constexpr size_t kGrowth = 16;
    const Graph& graph = test_.graph();
    bool grew = false;
    for (size_t i = 0; i < graph.outputs.size(); ++i) {
      const Operand& output = graph.operands[graph.outputs[i]];
      const Shape shape = i < executed.outputs.size() && executed.outputs[i].shape
                              ? executed.outputs[i].shape
                              : output.shape;
      size_t& capacity = attempt.capacities[i];
      const size_t wanted = fully_known(shape) ? byte_size(output.type, shape.value_or(Extents()))
                                               : (capacity + 64) * kGrowth;
      if (wanted <= capacity || wanted > kMaxComputedElements * info(output.type).bytes) continue;
      capacity = wanted;
      grew = true;
    }
    return grew;
  }

  Verdict run_for_error(const std::string& breach) {
    // An invalid model fails on any data. Of a valid one, only the data could cause the error.
    if (const auto input = input_without_data(test_); input && validate(test_.model).valid()) {
      return fail({FailureKind::BadCase},
                  fmt::format("the case's model is valid, and input {} has no data that could "
                              "cause an error",
                              *input));
    }
    protocol::Execute attempt = executions_.request();
    if (!complete_negative_request(test_, attempt)) {
      return unsupported("an input is too large to feed");
    }
    Executed executed = executions_.execute(attempt);
    // An engine may stop at the first output that does not fit.
    for (size_t tries = attempt.capacities.size();
         tries > 0 && executed.status == Executed::Status::Insufficient &&
         enlarge_buffers(test_, executed, attempt);
         --tries) {
      executed = executions_.execute(attempt);
    }
    if (executed.status == Executed::Status::Error) return refusal(executed.message);
    if (executed.status == Executed::Status::Done) {
      return fail({FailureKind::Accepted}, "the model ran" + breach);
    }
    if (needs_too_large_a_buffer(test_, executed)) {
      return unsupported("an output is too large for a buffer");
    }
    return fail({FailureKind::Accepted},
                "the answer was 'insufficient', which is no refusal, with larger buffers too");
  }

  const Case& test_;
  DriverClient& driver_;
  Evidence& evidence_;
  protocol::DriverInfo info_;
  Executions executions_;
  ProcedureRun procedure_;
};

}  // namespace

void add_log_and_hide_secrets(Verdict& verdict, DriverClient& driver) {
  const secrets::Known known(driver.settings().driver, driver.settings().options);
  verdict.message = known.hidden(std::move(verdict.message));
  verdict.log = known.hidden(driver.take_log());
}

Answer ask_for_outputs(const Case& test, DriverClient& driver) {
  Answer answer;
  Evidence evidence;
  try {
    answer.verdict = Trial(test, driver, evidence).run(&answer.outputs);
  } catch (const DriverLost& lost) {
    answer.verdict = lost.verdict();
  }
  add_log_and_hide_secrets(answer.verdict, driver);
  return answer;
}

Verdict judge(const Case& test, DriverClient& driver, Detail detail) {
  const CaseInHand in_hand(test.name);
  Verdict verdict;
  Evidence evidence;
  try {
    verdict = Trial(test, driver, evidence).run();
  } catch (const DriverLost& lost) {
    verdict = lost.verdict();
  }
  add_log_and_hide_secrets(verdict, driver);
  if (!is_failure(verdict.status)) return verdict;
  const Case& shown = evidence.execution ? *evidence.execution : test;
  Explanation explanation;
  if (detail == Detail::ForReport) {
    explanation.behind = inputs_behind(shown, evidence.maps);
    // A driver that does not validate is promised valid models.
    const bool is_valid = !expects_refusal(shown) && verdict.failure.kind != FailureKind::BadCase;
    if (is_valid) explanation.lowered = driver.lowered(shown.model);
  }
  verdict.detail = failure_detail(shown, evidence.maps, explanation);
  return verdict;
}

}  // namespace nnconform
