#include "harness/runner/procedure_run.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/runner/procedures.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

using protocol::Executed;
using protocol::Place;
using protocol::Prepared;

// Two executions on little data often miss each other, so they get more tries.
constexpr int kConcurrentRounds = 8;
constexpr int kConcurrentRoundsOnMuchData = 2;
constexpr size_t kMuchData = 1 << 20;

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

}  // namespace

std::string ProcedureRun::run() {
  if (test_.procedure == Procedure::Twice) run_on_other_data();
  if (test_.procedure == Procedure::ShortOutput) run_with_short_output();
  if (test_.procedure == Procedure::Concurrent) {
    run_concurrently();
  } else if (test_.procedure == Procedure::Reruns) {
    run_in_turn();
  } else if (test_.procedure == Procedure::TwoModels) {
    run_beside(test_.beside.at(0));
  } else {
    remark_ = own_.run_and_compare();
  }
  return remark_;
}

void ProcedureRun::run_on_other_data() {
  protocol::Execute first = own_.request();
  first.inputs = decoy_inputs(test_);
  // Other data may give more rows than the buffers hold.
  if (const Executed executed = own_.execute(first); executed.status == Executed::Status::Error) {
    throw not_done(executed, "in the first of two executions, ");
  }
}

void ProcedureRun::run_step(const Case& execution, Place place, bool is_new,
                            const std::string& when) {
  driver_.restart_clock();
  try {
    const std::string remark =
        Executions(execution, driver_, evidence_, place, is_new).run_and_compare();
    if (!remark.empty()) remark_ = remark;
  } catch (const WrongAnswer& wrong) {
    evidence_.execution = execution;
    throw WrongAnswer(wrong.failure, when + ": " + wrong.what());
  }
}

void ProcedureRun::run_in_turn() {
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

void ProcedureRun::run_beside(const Case& other) {
  run_step(test_, Place::First, true, "after a like model was released");
  if (!driver_.start().two_models) {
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

void ProcedureRun::run_with_short_output() {
  const auto position = output_to_shorten(test_);
  if (!position) {
    throw WrongAnswer({FailureKind::BadCase},
                      "the case has no output whose buffer could be too small");
  }
  protocol::Execute first = own_.request();
  --first.capacities[*position];
  const Executed executed = own_.execute(first);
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

void ProcedureRun::require_match(const Case& expected,
                                 const std::vector<protocol::OutputReply>& outputs,
                                 const std::string& when) {
  Comparison comparison = compare_outputs(expected, outputs);
  if (comparison.problems.empty()) return;
  evidence_.maps = std::move(comparison.maps);
  throw WrongAnswer(comparison.failure,
                    fmt::format("{}, {}", when, fmt::join(comparison.problems, "\n")));
}

// What the driver gives for the inputs of the other execution, if that fits the buffers.
std::optional<std::vector<protocol::OutputReply>> ProcedureRun::run_decoy_alone(
    const std::vector<Tensor>& inputs) {
  protocol::Execute alone = own_.request();
  alone.inputs = inputs;
  driver_.restart_clock();
  const Executed executed = own_.execute(alone);
  if (executed.status == Executed::Status::Error) throw not_done(executed, "on other data, ");
  if (executed.status != Executed::Status::Done) return std::nullopt;
  const auto has_its_rank = [&](const protocol::OutputReply& output, int index) {
    return output.shape && output.shape->size() == test_.bindings.at(index).tensor.shape.size();
  };
  const bool whole = fit_their_shapes(test_.graph(), executed.outputs) &&
                     std::ranges::equal(executed.outputs, test_.graph().outputs, has_its_rank);
  if (!whole)
    throw WrongAnswer({FailureKind::Shape}, "on other data, the outputs do not fit their shapes");
  return executed.outputs;
}

// Comes before any execution alone, which would hide a race in what an engine sets up on first
// use.
void ProcedureRun::run_concurrently() {
  protocol::Execute both = own_.request();
  both.concurrent_inputs = decoy_inputs(test_);
  size_t bytes = std::reduce(both.capacities.begin(), both.capacities.end());
  for (const Tensor& input : both.inputs) bytes += input.data.size();
  std::vector<Executed> rounds;
  for (int n = bytes < kMuchData ? kConcurrentRounds : kConcurrentRoundsOnMuchData; n > 0; --n) {
    driver_.restart_clock();
    Executed executed = own_.execute(both);
    if (executed.status != Executed::Status::Done) throw not_done(executed);
    if (!rounds.empty() && executed.outputs == rounds.back().outputs &&
        executed.concurrent_outputs == rounds.back().concurrent_outputs) {
      continue;
    }
    rounds.push_back(std::move(executed));
  }
  // A driver that is wrong alone fails as it does in any other case.
  driver_.restart_clock();
  remark_ = own_.run_and_compare();
  const auto alone = run_decoy_alone(*both.concurrent_inputs);
  for (const Executed& round : rounds) {
    require_match(test_, round.outputs, "while another execution ran");
    if (!alone || !round.concurrent_outputs || round.concurrent_outputs == alone) continue;
    require_match(decoy_case(test_, *both.concurrent_inputs, *alone), *round.concurrent_outputs,
                  "the concurrent execution did not give what it gives alone");
  }
}

}  // namespace nnconform
