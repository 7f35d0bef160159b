#include <functional>

#include <gmock/gmock.h>

#include "model/testing.h"
#include "validator/validator.h"

namespace nnconform::test {
namespace {

// Operand 0 is the input, 1 the attribute and 2 the output.
Model softmax_model(const Extents& shape = {2, 3}) {
  CaseBuilder builder(kOnnx);
  const std::vector inputs = {builder.input(kF32, shape),
                              builder.constant(OperandType::Int64, {}, {-1})};
  builder.operation("Softmax", inputs, {builder.output(kF32, shape)});
  builder.built().graph().operations.front().attributes = {"axis"};
  return builder.built().model;
}

std::string verdict_after(const std::function<void(Graph&, Operation&)>& edit) {
  Model model = softmax_model();
  edit(model.graphs.front(), model.graphs.front().operations.front());
  return to_string(validate(model).diagnostics);
}

TEST(OpSets, AnOperationBelongsToItsOwnSetAndDomain) {
  Model model = softmax_model();
  EXPECT_TRUE(validate(model).valid());
  model.op_set = &kNnapi;
  EXPECT_TRUE(has_rule(validate(model).diagnostics, "model.unknown-op"));
  EXPECT_THAT(verdict_after([](Graph&, Operation& op) { op.domain = "com.example"; }),
              testing::HasSubstr("[model.unknown-op]"));
}

TEST(OpSets, OnnxDeclaresEmptyTensorsAndHasNoQuantizedTypes) {
  EXPECT_TRUE(validate(softmax_model({0, 3})).valid());
  EXPECT_THAT(verdict_after([](Graph& graph, Operation&) { graph.operands[0].type = kQuant8; }),
              testing::HasSubstr("ONNX has no such type [operand.type]"));
}

TEST(OpSets, TheStatedVersionChoosesTheTypes) {
  const auto in_bfloat16 = [](int version) {
    return verdict_after([&](Graph& graph, Operation& op) {
      graph.operands[0].type = graph.operands[2].type = OperandType::TensorBfloat16;
      op.version = version;
    });
  };
  EXPECT_THAT(in_bfloat16(12), testing::HasSubstr("type is bfloat16, must be float32, float16"));
  EXPECT_EQ(in_bfloat16(17), "");
  EXPECT_THAT(in_bfloat16(999), testing::HasSubstr("version is 999, must be from 1 to"));
}

TEST(OpSets, AttributesAreKnownConstantsGivenOnce) {
  EXPECT_THAT(verdict_after([](Graph&, Operation& op) { op.attributes = {"axes"}; }),
              testing::HasSubstr("'axes' is unknown; version 13 has axis [model.attribute]"));
  EXPECT_THAT(verdict_after([](Graph&, Operation& op) {
                op.inputs.push_back(1);
                op.attributes.emplace_back("axis");
              }),
              testing::HasSubstr("'axis' is given twice"));
  EXPECT_THAT(verdict_after([](Graph&, Operation& op) { op.inputs[1] = 0; }),
              testing::HasSubstr("'axis' must be a constant"));
}

TEST(OpSets, CountsOfAttributesAndCapturesAreNotTrusted) {
  for (const int captures : {-1, 2, INT32_MAX}) {
    EXPECT_THAT(verdict_after([&](Graph&, Operation& op) { op.captures = captures; }),
                testing::HasSubstr("[model.index]"));
  }
}

}  // namespace
}  // namespace nnconform::test
