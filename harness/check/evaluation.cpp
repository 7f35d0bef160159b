#include "harness/check/evaluation.h"

#include <algorithm>
#include <set>

#include "harness/runner/judge.h"
#include "kernels/executor.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Without the place, which is one in the piece.
std::string cause_in(const Diagnostics& diagnostics) {
  const Diagnostic& first = *std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
  return first.message.substr(first.message.find(": ") + 2) + " [" + first.rule + "]";
}

class Evaluator {
 public:
  Evaluator(Workbench& bench, KernelHooks* hooks, const ValueVisitor& visit)
      : bench_(bench), model_(bench.model), hooks_(hooks), visit_(visit) {}

  Evaluation run(const Nodes& nodes, const std::vector<int>& wanted) && {
    for (const int index : wanted) reads_left_[index] = 1;
    for (const int node : nodes) {
      for (const int index : operation(node).inputs) ++reads_left_[index];
      for (const int index : operation(node).outputs) own_.insert(index);
    }
    for (size_t done = 0; done < nodes.size() && !result_.refusal; ++done) {
      if (nodes.size() == model_.order().size()) {
        bench_.progress(
            hooks_ == nullptr ? "computing the exact outputs" : "adding rounding errors", done,
            nodes.size());
      }
      compute(nodes[done]);
      free_dead_values(nodes[done]);
    }
    return std::move(result_);
  }

 private:
  const Operation& operation(int node) const { return model_.graph().operations[node]; }

  std::optional<Piece> piece_of(int node) {
    // Any other node may be cut again, to find its types or its hidden outputs.
    const bool is_cut_once = model_.is_plain(node);
    return cut(model_, {node}, [&](int index) -> std::optional<Tensor> {
      if (!own_.contains(index)) return bench_.trace.get(index);
      const auto found = result_.values.find(index);
      if (found == result_.values.end()) return std::nullopt;
      if (is_cut_once && reads_left_[index] == 1) return std::move(found->second);
      return found->second;
    });
  }

  void keep(int index, Tensor value) {
    visit_(index, value);
    result_.values[index] = std::move(value);
  }

  void compute(int node) {
    if (!model_.untyped_outputs(node).empty()) find_types(node);
    auto piece = piece_of(node);
    if (!piece) return;
    if (!model_.why_unchecked(node).empty()) {
      Answer answer = ask_for_outputs(piece->test, bench_.driver);
      for (size_t i = 0; answer.ran() && i < answer.outputs.size(); ++i) {
        keep(piece->outputs[i],
             {answer.outputs[i].shape.value(), std::move(answer.outputs[i].data)});
      }
      return;
    }
    Execution execution{.diagnostics = validate(piece->test.model).diagnostics};
    if (execution.succeeded()) {
      std::vector<Tensor> inputs;
      for (const int index : piece->test.graph().inputs) {
        inputs.push_back(std::move(piece->test.bindings.at(index).tensor));
      }
      execution = execute(piece->test.model, inputs,
                          {.loop_timeout = std::chrono::minutes(10), .hooks = hooks_});
    }
    if (!execution.succeeded()) result_.refusal = {node, cause_in(execution.diagnostics)};
    for (size_t i = 0; i < execution.outputs.size(); ++i) {
      keep(piece->outputs[i], std::move(execution.outputs[i]));
    }
  }

  // The driver takes the node only if its outputs are declared as what they are.
  void find_types(int node) {
    const std::vector<int> untyped = model_.untyped_outputs(node);
    std::vector<OperandType> likely = {OperandType::TensorFloat32};
    for (const int index : operation(node).positional())
      likely.push_back(model_.graph().operands[index].type);
    likely.insert(likely.end(), {OperandType::TensorInt64, OperandType::TensorInt32});
    std::set<OperandType> tried;
    for (const OperandType type : likely) {
      if (!tried.insert(type).second) continue;
      model_.try_type(untyped, type);
      const auto piece = piece_of(node);
      const Status status =
          piece ? ask_for_outputs(piece->test, bench_.driver).verdict.status : Status::Unsupported;
      if (status == Status::Pass) return model_.settle_types(untyped, Typing::Known);
      if (status != Status::Fail) return model_.settle_types(untyped, Typing::Missing);
    }
    model_.settle_types(untyped, Typing::OutOfScope);
  }

  void free_dead_values(int node) {
    const Operation& done = operation(node);
    // Whatever reads a hidden value computes it again.
    if (std::ranges::any_of(done.outputs, [&](int index) { return model_.is_hidden(index); }))
      return;
    for (const int index : done.inputs) --reads_left_[index];
    for (const std::vector<int>* indices : {&done.inputs, &done.outputs}) {
      for (const int index : *indices) {
        if (reads_left_[index] == 0) result_.values.erase(index);
      }
    }
  }

  Workbench& bench_;
  CheckedModel& model_;
  KernelHooks* hooks_;
  const ValueVisitor& visit_;
  std::map<int, int> reads_left_;
  std::set<int> own_;
  Evaluation result_;
};

}  // namespace

Evaluation evaluate_nodes(Workbench& bench, const Nodes& nodes, const std::vector<int>& wanted,
                          KernelHooks* hooks, const ValueVisitor& visit) {
  return Evaluator(bench, hooks, visit).run(nodes, wanted);
}

}  // namespace nnconform
