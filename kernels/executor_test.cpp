#include "kernels/executor.h"

#include <cmath>

#include <gmock/gmock.h>

#include "kernels/hooks.h"
#include "model/testing.h"
#include "validator/validator.h"

namespace nnconform::test {
namespace {

using testing::ElementsAre;

Execution run(const Case& test, const ExecutionOptions& options = {}) {
  EXPECT_EQ(to_string(validate(test.model).diagnostics), "");
  return execute(test.model, inputs_of(test), options);
}

std::string rule_broken(const Execution& execution) {
  return execution.succeeded() ? "" : execution.diagnostics.back().rule;
}

TEST(Executor, SizesTemporariesAndOutputsOfUnknownShape) {
  CaseBuilder b;
  const int column = b.input(kF32, {2, 1}, {1, 2});
  const int table = b.temporary(kF32, {});
  b.operation("ADD", {column, b.constant(kF32, {3}, {10, 20, 30}), b.int32(0)}, {table});
  b.operation("ADD", {table, column, b.int32(0)}, {b.output(kF32, {0, 0})});
  b.operand(column).shape.reset();
  const Tensor result = run(b.built()).outputs.at(0);
  EXPECT_EQ(result.shape, (Extents{2, 3}));
  EXPECT_THAT(unpack(kF32, result.data), ElementsAre(12, 22, 32, 14, 24, 34));
}

TEST(Executor, RoundsATemporaryToItsType) {
  CaseBuilder b;
  const int one = b.input(kF16, {1}, {1});
  const int between = b.temporary(kF16, {1});
  b.operation("ADD", {b.constant(kF16, {1}, {2048}), one, b.int32(0)}, {between});
  b.operation("ADD", {between, one, b.int32(0)}, {b.output(kF16, {1})});
  EXPECT_THAT(unpack(kF16, run(b.built()).outputs.at(0).data), ElementsAre(2048));
}

TEST(Executor, NoActivationLeavesInfinitiesAndNanAlone) {
  const Execution execution = run(add_case(kF32, {INFINITY, NAN}, {1, 1}, {}));
  EXPECT_THAT(unpack(kF32, execution.outputs.at(0).data), ElementsAre(INFINITY, testing::IsNan()));
}

TEST(Executor, ChecksWhatValidationCouldNotKnow) {
  Case test = add_case(kF32, {1, 2}, {3, 4}, {});
  test.graph().operands[1].shape.reset();
  test.bindings.at(1).tensor = {{3}, pack(kF32, Values(3))};
  EXPECT_EQ(rule_broken(run(test)), "ADD.broadcastable");
  test.bindings.at(1).tensor = {{2, 1}, pack(kF32, Values(2))};
  EXPECT_EQ(rule_broken(run(test)), "ADD.output.shape");
  test.bindings.at(1).tensor = {.absent = true};
  EXPECT_EQ(rule_broken(run(test)), "ADD.b.required");
}

TEST(Executor, RefusesInputsThatDoNotFitTheirDeclaration) {
  Case test = add_case(kF32, {1, 2}, {3, 4}, {});
  test.bindings.at(0).tensor.data.pop_back();
  EXPECT_EQ(rule_broken(run(test)), "execution.input");
  test.bindings.at(0).tensor = {{1}, pack(kF32, Values(1))};
  EXPECT_EQ(rule_broken(run(test)), "execution.input");
  EXPECT_EQ(rule_broken(execute(test.model, {})), "execution.input");
}

TEST(Executor, RefusesAResultTooLargeForAnOperand) {
  CaseBuilder b;
  const int column = b.input(kF32, {1 << 16, 1}, Values(1 << 16));
  const int row = b.input(kF32, {1 << 16}, Values(1 << 16));
  b.operation("ADD", {column, row, b.int32(0)}, {b.output(kF32, {})});
  b.operand(row).shape.reset();
  EXPECT_EQ(rule_broken(run(b.built())), "operand.size");
}

TEST(Executor, RefusesAResultTooLargeToCompute) {
  CaseBuilder b;
  const int column = b.input(kF32, {1 << 15, 1}, Values(1 << 15));
  const int row = b.input(kF32, {1 << 14}, Values(1 << 14));
  b.operation("ADD", {column, row, b.int32(0)}, {b.output(kF32, {})});
  EXPECT_EQ(rule_broken(run(b.built())), "execution.size");
}

TEST(Executor, KeepsATemporaryOnlyUntilItsLastUse) {
  class CountHeld : public KernelHooks {
   public:
    void finished(const Frame& /*frame*/, std::vector<Tensor>& results) override {
      held.push_back(std::ranges::count_if(
          results, [](const Tensor& each) { return each.data.capacity() > 0; }));
    }
    std::vector<int64_t> held;
  } hooks;
  CaseBuilder b;
  std::vector<int> chain = {b.input(kF32, {1}, {1})};
  for (int i = 1; i <= 5; ++i) {
    chain.push_back(b.temporary(kF32, {1}));
    b.operation("ADD", {chain[i - 1], chain[i - 1], b.int32(0)}, {chain[i]});
  }
  b.operation("ADD", {chain[5], chain[1], b.int32(0)}, {b.output(kF32, {1})});
  EXPECT_THAT(unpack(kF32, run(b.built(), {.hooks = &hooks}).outputs.at(0).data), ElementsAre(34));
  EXPECT_THAT(hooks.held, ElementsAre(1, 2, 3, 3, 3, 3));
}

TEST(Executor, WritesAnOutputToItsDestinationIfItFits) {
  CaseBuilder b;
  const int doubled = b.output(kF32, {2, 1});
  b.operation("FULLY_CONNECTED",
              {b.input(kF32, {2, 1}, {1, 2}), b.constant(kF32, {1, 1}, {2}),
               b.constant(kF32, {1}, {0}), b.int32(0)},
              {doubled});
  b.operation("NEG", {doubled}, {b.output(kF32, {2, 1})});
  for (const size_t offset : {0, 1}) {
    Bytes memory(offset + 16);
    const std::vector destinations = {std::span(memory).subspan(offset, 8),
                                      std::span(memory).last(8)};
    const Execution execution = run(b.built(), {.destinations = destinations});
    EXPECT_THAT(unpack(kF32, std::span(memory).subspan(offset)), ElementsAre(2, 4, -2, -4));
    EXPECT_THAT(execution.outputs,
                testing::Each(testing::Field(&Tensor::data, testing::IsEmpty())));
    EXPECT_EQ(execution.outputs.at(0).shape, (Extents{2, 1}));
  }
  Bytes small(7);
  const std::vector destinations = {std::span(small), std::span(small)};
  EXPECT_THAT(unpack(kF32, run(b.built(), {.destinations = destinations}).outputs.at(0).data),
              ElementsAre(2, 4));
  EXPECT_EQ(small, Bytes(7));
}

TEST(Executor, StopsAnEndlessLoop) {
  CaseBuilder condition;
  condition.input(kF32, {1});
  condition.operation("LOGICAL_NOT", {condition.constant(OperandType::TensorBool, {1}, {0})},
                      {condition.output(OperandType::TensorBool, {1})});
  CaseBuilder body;
  body.operation("NEG", {body.input(kF32, {1})}, {body.output(kF32, {1})});

  CaseBuilder b;
  std::vector<int> inputs;
  for (const int graph : {1, 2}) {
    inputs.push_back(b.temporary(OperandType::Subgraph, {}));
    b.operand(inputs.back()).lifetime = Lifetime::Subgraph;
    b.operand(inputs.back()).graph = graph;
  }
  inputs.push_back(b.input(kF32, {1}, {1}));
  b.operation("WHILE", inputs, {b.output(kF32, {1})});
  b.built().model.graphs.push_back(condition.built().graph());
  b.built().model.graphs.push_back(body.built().graph());
  EXPECT_EQ(rule_broken(run(b.built(), {.loop_timeout = std::chrono::milliseconds(5)})),
            "execution.loop-timeout");
}

}  // namespace
}  // namespace nnconform::test
