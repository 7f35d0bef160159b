#include "harness/runner/judge.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "harness/compare/compare.h"
#include "harness/compare/detail.h"
#include "harness/runner/driver_reach.h"
#include "harness/runner/negative_request.h"
#include "harness/runner/procedures.h"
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

// An element that holds the first after one execution and the second after another is unwritten.
constexpr std::array kPoisons = {std::byte{0xfd}, std::byte{0x7b}};
constexpr milliseconds kLoopTimeout(2000);  // NNAPI's default.
// Two executions on little data often miss each other, so they get more tries.
constexpr int kConcurrentRounds = 8;
constexpr int kConcurrentRoundsOnMuchData = 2;
constexpr size_t kMuchData = 1 << 20;

class WrongAnswer : public std::runtime_error {
 public:
  WrongAnswer(Failure how, const std::string& cause) : runtime_error(cause), failure(how) {}

  Failure failure;
};

class ExecutionDeclined : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

Verdict fail(Failure failure, std::string message) {
  return {.status = Status::Fail, .message = std::move(message), .failure = failure};
}

Verdict unsupported(std::string reason) { return {Status::Unsupported, std::move(reason)}; }

std::string with_reason(const std::string& text, const std::string& reason) {
  return reason.empty() ? text : text + ": " + reason;
}

std::string wrote_to(const std::string& read_only) {
  return "the driver wrote to " + read_only + ", which it may only read";
}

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

// What a report says of a wrong answer.
struct Evidence {
  std::vector<ErrorMap> maps;
  std::optional<Case> execution;  // If it is not the case's own.
};

bool has_same_inputs(const Graph& graph, const Bindings& a, const Bindings& b) {
  return std::ranges::all_of(graph.inputs, [&](int index) {
    const Tensor& one = a.at(index).tensor;
    return one.shape == b.at(index).tensor.shape && one.data == b.at(index).tensor.data;
  });
}

std::string input_shapes(const Case& test) {
  std::vector<std::string> shapes;
  for (const Tensor& input : inputs_of(test))
    shapes.push_back(input.absent ? "none" : to_string(input.shape));
  return fmt::to_string(fmt::join(shapes, ", "));
}

class Trial {
 public:
  Trial(const Case& test, DriverClient& driver, Evidence& evidence, Place place = Place::First)
      : test_(test), driver_(driver), evidence_(evidence), place_(place), info_(driver.start()) {}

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
    std::string modified = holds_second_ ? driver_.release(Place::Second).modified : "";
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
    if (test_.procedure == Procedure::Twice) run_on_other_data();
    if (test_.procedure == Procedure::ShortOutput) run_with_short_output();
    if (test_.procedure == Procedure::Concurrent) {
      run_concurrently();
    } else if (test_.procedure == Procedure::Reruns) {
      run_in_turn();
    } else if (test_.procedure == Procedure::TwoModels) {
      run_beside(test_.beside.at(0));
    } else {
      run_and_compare();
    }
    return {.message = remark_};
  }

  Verdict run_for_outputs(std::vector<protocol::OutputReply>& answers) {
    protocol::Execute attempt = request();
    attempt.loop_timeout =
        milliseconds(static_cast<int64_t>(driver_.settings().timeout_seconds * 500));
    Executed executed = execute(attempt);
    while (executed.status == Executed::Status::Insufficient && make_room(executed, attempt)) {
      driver_.restart_clock();
      executed = execute(attempt);
    }
    if (executed.status != Executed::Status::Done) throw not_done(executed);
    if (!fit_their_shapes(executed.outputs)) {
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

  bool fit_their_shapes(const std::vector<protocol::OutputReply>& outputs) const {
    const Graph& graph = test_.graph();
    return std::ranges::equal(outputs, graph.outputs, [&](const auto& output, int index) {
      return fully_known(output.shape) &&
             std::ssize(output.data) == byte_size(graph.operands[index].type, *output.shape);
    });
  }

  Verdict run_for_error(const std::string& breach) {
    // An invalid model fails on any data. Of a valid one, only the data could cause the error.
    if (const auto input = input_without_data(test_); input && validate(test_.model).valid()) {
      return fail({FailureKind::BadCase},
                  fmt::format("the case's model is valid, and input {} has no data that could "
                              "cause an error",
                              *input));
    }
    protocol::Execute attempt = request();
    if (!complete_negative_request(test_, attempt)) {
      return unsupported("an input is too large to feed");
    }
    Executed executed = execute(attempt);
    // An engine may stop at the first output that does not fit.
    for (size_t tries = attempt.capacities.size();
         tries > 0 && executed.status == Executed::Status::Insufficient &&
         enlarge_buffers(test_, executed, attempt);
         --tries) {
      executed = execute(attempt);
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

  protocol::Execute request(std::byte poison = kPoisons[0]) const {
    const auto half_the_time = static_cast<int64_t>(driver_.settings().timeout_seconds * 500);
    protocol::Execute request{.inputs = inputs_of(test_),
                              .poison = poison,
                              .loop_timeout = std::min(kLoopTimeout, milliseconds(half_the_time)),
                              .place = place_};
    for (const int index : test_.graph().outputs) {
      const auto bound = test_.bindings.find(index);
      request.capacities.push_back(
          bound == test_.bindings.end()
              ? 0
              : byte_size(test_.graph().operands[index].type, bound->second.tensor.shape));
    }
    return request;
  }

  Executed execute(const protocol::Execute& request) {
    Executed executed = driver_.execute(request);
    for (size_t position = 0; position < executed.outputs.size(); ++position) {
      if (!executed.outputs[position].overrun) continue;
      // The write may have gone on past the guard bytes, and would then cost a later case.
      driver_.discard();
      throw DriverLost(FailureKind::Memory,
                       fmt::format("output {}: the driver wrote outside the buffer", position));
    }
    if (!executed.modified.empty())
      throw WrongAnswer({FailureKind::Memory}, wrote_to(executed.modified));
    const bool may_decline = !std::exchange(has_executed_, true) && info_.declines_late;
    if (executed.status != Executed::Status::Unsupported) return executed;
    // Whatever else a driver may decline, the model has shown it.
    const auto is_empty = [](const Tensor& input) { return !input.absent && input.data.empty(); };
    if (may_decline || std::any_of(request.inputs.begin(), request.inputs.end(), is_empty)) {
      throw ExecutionDeclined{executed.message};
    }
    executed.status = Executed::Status::Error;
    return executed;
  }

  static WrongAnswer not_done(const Executed& executed, const std::string& when = "") {
    if (executed.status == Executed::Status::Error) {
      return {{FailureKind::Execution},
              with_reason(when + "the execution failed", executed.message)};
    }
    std::vector<std::string> shapes;
    shapes.reserve(executed.outputs.size());
    for (const auto& output : executed.outputs) {
      shapes.push_back(output.shape ? to_string(*output.shape) : "?");
    }
    return {{FailureKind::Shape},
            fmt::format("{}buffers of the expected size were too small for the shapes {}", when,
                        fmt::join(shapes, ", "))};
  }

  void run_on_other_data() {
    protocol::Execute first = request();
    first.inputs = decoy_inputs(test_);
    // Other data may give more rows than the buffers hold.
    if (const Executed executed = execute(first); executed.status == Executed::Status::Error) {
      throw not_done(executed, "in the first of two executions, ");
    }
  }

  // Judges one execution of a prepared model. `when` says which, if it is wrong.
  void run_step(const Case& execution, Place place, bool is_new, const std::string& when) {
    Trial step(execution, driver_, evidence_, place);
    step.has_executed_ = !is_new;
    driver_.restart_clock();
    try {
      step.run_and_compare();
    } catch (const WrongAnswer& wrong) {
      evidence_.execution = execution;
      throw WrongAnswer(wrong.failure, when + ": " + wrong.what());
    }
    if (!step.remark_.empty()) remark_ = step.remark_;
  }

  void run_in_turn() {
    std::vector<Bindings> all = test_.earlier;
    all.push_back(test_.bindings);
    std::string before;
    for (auto turn = all.begin(); turn != all.end(); ++turn) {
      const Case execution = one_execution(test_, *turn);
      const bool is_new = std::none_of(all.begin(), turn, [&](const Bindings& other) {
        return has_same_inputs(test_.graph(), other, *turn);
      });
      const std::string shapes = input_shapes(execution);
      run_step(execution, Place::First, is_new,
               fmt::format("in execution {} of {}, on {}{}", turn - all.begin() + 1, all.size(),
                           shapes, before.empty() || before == shapes ? "" : " after " + before));
      before = shapes;
    }
  }

  void run_beside(const Case& other) {
    run_step(test_, Place::First, true, "after a like model was released");
    if (!info_.two_models) {
      remark_ = "the driver holds one model at a time, so the two ran one after the other";
      return;
    }
    const Prepared prepared = driver_.prepare(other, Place::Second);
    if (prepared.status == Prepared::Status::Unsupported) throw ExecutionDeclined(prepared.message);
    if (prepared.status == Prepared::Status::Refused) {
      throw WrongAnswer({FailureKind::Refused},
                        with_reason("a second model was refused", prepared.message));
    }
    holds_second_ = true;
    run_step(test_, Place::First, false, "after a second model was prepared");
    run_step(other, Place::Second, false, "in the second of two live models");
    run_step(test_, Place::First, false, "after a second model ran");
    holds_second_ = false;
    if (const std::string modified = driver_.release(Place::Second).modified; !modified.empty())
      throw WrongAnswer({FailureKind::Memory}, wrote_to(modified));
    run_step(test_, Place::First, false, "after a second model was released");
  }

  void run_with_short_output() {
    const auto position = output_to_shorten(test_);
    if (!position) {
      throw WrongAnswer({FailureKind::BadCase},
                        "the case has no output whose buffer could be too small");
    }
    protocol::Execute first = request();
    --first.capacities[*position];
    const Executed executed = execute(first);
    const std::string place = output_place(test_, *position);
    if (executed.status != Executed::Status::Insufficient) {
      const bool failed = executed.status == Executed::Status::Error;
      throw WrongAnswer{
          {failed ? FailureKind::Execution : FailureKind::Shape},
          with_reason(
              place + ": its buffer was a byte too small, and the answer was not 'insufficient'",
              executed.message)};
    }
    const Shape needed =
        *position < executed.outputs.size() ? executed.outputs[*position].shape : Shape();
    if (!compatible(needed, test_.bindings.at(test_.graph().outputs[*position]).tensor.shape)) {
      throw WrongAnswer{{FailureKind::Shape},
                        place + ": 'insufficient' came with the shape " + to_string(*needed)};
    }
  }

  void require_match(const Case& expected, const std::vector<protocol::OutputReply>& outputs,
                     const std::string& when) {
    Comparison comparison = compare_outputs(expected, outputs);
    if (comparison.problems.empty()) return;
    evidence_.maps = std::move(comparison.maps);
    throw WrongAnswer(comparison.failure,
                      fmt::format("{}, {}", when, fmt::join(comparison.problems, "\n")));
  }

  // What the driver gives for the inputs of the other execution, if that fits the buffers.
  std::optional<std::vector<protocol::OutputReply>> run_decoy_alone(
      const std::vector<Tensor>& inputs) {
    protocol::Execute alone = request();
    alone.inputs = inputs;
    driver_.restart_clock();
    const Executed executed = execute(alone);
    if (executed.status == Executed::Status::Error) throw not_done(executed, "on other data, ");
    if (executed.status != Executed::Status::Done) return std::nullopt;
    const auto has_its_rank = [&](const protocol::OutputReply& output, int index) {
      return output.shape && output.shape->size() == test_.bindings.at(index).tensor.shape.size();
    };
    const bool whole = fit_their_shapes(executed.outputs) &&
                       std::ranges::equal(executed.outputs, test_.graph().outputs, has_its_rank);
    if (!whole)
      throw WrongAnswer({FailureKind::Shape}, "on other data, the outputs do not fit their shapes");
    return executed.outputs;
  }

  // Comes before any execution alone, which would hide a race in what an engine sets up on first
  // use.
  void run_concurrently() {
    protocol::Execute both = request();
    both.concurrent_inputs = decoy_inputs(test_);
    size_t bytes = std::reduce(both.capacities.begin(), both.capacities.end());
    for (const Tensor& input : both.inputs) bytes += input.data.size();
    std::vector<Executed> rounds;
    for (int n = bytes < kMuchData ? kConcurrentRounds : kConcurrentRoundsOnMuchData; n > 0; --n) {
      driver_.restart_clock();
      Executed executed = execute(both);
      if (executed.status != Executed::Status::Done) throw not_done(executed);
      if (!rounds.empty() && executed.outputs == rounds.back().outputs &&
          executed.concurrent_outputs == rounds.back().concurrent_outputs) {
        continue;
      }
      rounds.push_back(std::move(executed));
    }
    // A driver that is wrong alone fails as it does in any other case.
    driver_.restart_clock();
    run_and_compare();
    const auto alone = run_decoy_alone(*both.concurrent_inputs);
    for (const Executed& round : rounds) {
      require_match(test_, round.outputs, "while another execution ran");
      if (!alone || !round.concurrent_outputs || round.concurrent_outputs == alone) continue;
      require_match(decoy_case(test_, *both.concurrent_inputs, *alone), *round.concurrent_outputs,
                    "the concurrent execution did not give what it gives alone");
    }
  }

  Comparison run_with_poison(std::byte poison) {
    const Executed executed = execute(request(poison));
    if (executed.status != Executed::Status::Done) throw not_done(executed);
    return compare_outputs(test_, executed.outputs, poison);
  }

  void run_and_compare() {
    Comparison first = run_with_poison(kPoisons[0]);
    if (!first.poisoned.empty()) driver_.restart_clock();
    Comparison second = first.poisoned.empty() ? Comparison() : run_with_poison(kPoisons[1]);
    std::vector<ElementPlace> unwritten;
    std::set_intersection(first.poisoned.begin(), first.poisoned.end(), second.poisoned.begin(),
                          second.poisoned.end(), std::back_inserter(unwritten));
    Failure failure = first.failure;
    failure.worsen(second.failure);
    if (!unwritten.empty()) failure.worsen({FailureKind::Unwritten});
    for (Comparison* comparison : {&first, &second}) {
      if (comparison->problems.empty()) continue;
      evidence_.maps = std::move(comparison->maps);
      throw WrongAnswer(failure, fmt::to_string(fmt::join(comparison->problems, "\n")));
    }
    remark_ = first.remark;
    if (unwritten.empty()) return;
    evidence_.maps = map_unwritten(test_, unwritten);
    throw WrongAnswer(failure, fmt::format("{}: element {} was never written, with {} others",
                                           output_place(test_, unwritten.front().output),
                                           unwritten.front().element, unwritten.size() - 1));
  }

  const Case& test_;
  DriverClient& driver_;
  Evidence& evidence_;
  Place place_;
  protocol::DriverInfo info_;
  std::string remark_;
  bool has_executed_ = false;
  bool holds_second_ = false;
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

Verdict judge(const Case& test, DriverClient& driver) {
  const CaseInHand in_hand(test.name);
  Verdict verdict;
  Evidence evidence;
  try {
    verdict = Trial(test, driver, evidence).run();
  } catch (const DriverLost& lost) {
    verdict = lost.verdict();
  }
  add_log_and_hide_secrets(verdict, driver);
  if (is_failure(verdict.status)) {
    verdict.detail = failure_detail(evidence.execution ? *evidence.execution : test, evidence.maps);
  }
  return verdict;
}

}  // namespace nnconform
