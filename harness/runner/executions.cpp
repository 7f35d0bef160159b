#include "harness/runner/executions.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "suite/common/case_edit.h"

namespace nnconform {

using protocol::Executed;
using std::chrono::milliseconds;

std::string with_reason(const std::string& text, const std::string& reason) {
  return reason.empty() ? text : text + ": " + reason;
}

std::string wrote_to(const std::string& read_only) {
  return "the driver wrote to " + read_only + ", which it may only read";
}

WrongAnswer not_done(const Executed& executed, const std::string& when) {
  if (executed.status == Executed::Status::Error) {
    return {{FailureKind::Execution}, with_reason(when + "the execution failed", executed.message)};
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

bool fit_their_shapes(const Graph& graph, const std::vector<protocol::OutputReply>& outputs) {
  return std::ranges::equal(outputs, graph.outputs, [&](const auto& output, int index) {
    return fully_known(output.shape) &&
           std::ssize(output.data) == byte_size(graph.operands[index].type, *output.shape);
  });
}

Executions::Executions(const Case& test, DriverClient& driver, Evidence& evidence,
                       protocol::Place place, bool is_new)
    : test_(test),
      driver_(driver),
      evidence_(evidence),
      place_(place),
      may_decline_(is_new && driver.start().declines_late) {}

protocol::Execute Executions::request(std::byte poison) const {
  constexpr milliseconds kLoopTimeout(2000);  // NNAPI's default.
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

Executed Executions::execute(const protocol::Execute& request) {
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
  const bool may_decline = std::exchange(may_decline_, false);
  if (executed.status != Executed::Status::Unsupported) return executed;
  // Whatever else a driver may decline, the model has shown it.
  const auto is_empty = [](const Tensor& input) { return !input.absent && input.data.empty(); };
  if (may_decline || std::any_of(request.inputs.begin(), request.inputs.end(), is_empty)) {
    throw ExecutionDeclined{executed.message};
  }
  executed.status = Executed::Status::Error;
  return executed;
}

std::vector<protocol::OutputReply> Executions::run_with_poison(std::byte poison) {
  Executed executed = execute(request(poison));
  if (executed.status != Executed::Status::Done) throw not_done(executed);
  return std::move(executed.outputs);
}

std::string Executions::run_and_compare() {
  const auto outputs = run_with_poison(kPoisons[0]);
  Comparison first = compare_outputs(test_, outputs, kPoisons[0]);
  Comparison second;
  if (!first.poisoned.empty()) {
    driver_.restart_clock();
    second = compare_outputs(test_, run_with_poison(kPoisons[1]), kPoisons[1]);
  }
  std::vector<ElementPlace> unwritten;
  std::set_intersection(first.poisoned.begin(), first.poisoned.end(), second.poisoned.begin(),
                        second.poisoned.end(), std::back_inserter(unwritten));
  // The driver wrote those values itself, and may never have seen the buffers.
  if (!first.poisoned.empty() && unwritten.empty()) first = compare_outputs(test_, outputs);
  Failure failure = first.failure;
  failure.worsen(second.failure);
  if (!unwritten.empty()) failure.worsen({FailureKind::Unwritten});
  for (Comparison* comparison : {&first, &second}) {
    if (comparison->problems.empty()) continue;
    evidence_.maps = std::move(comparison->maps);
    throw WrongAnswer(failure, fmt::to_string(fmt::join(comparison->problems, "\n")));
  }
  if (unwritten.empty()) return first.remark;
  evidence_.maps = map_unwritten(test_, unwritten);
  throw WrongAnswer(failure, fmt::format("{}: element {} was never written, with {} others",
                                         output_place(test_, unwritten.front().output),
                                         unwritten.front().element, unwritten.size() - 1));
}

}  // namespace nnconform
