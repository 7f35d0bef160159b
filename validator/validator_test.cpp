#include "validator/validator.h"

#include <functional>

#include <gmock/gmock.h>

#include "model/testing.h"

namespace nnconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> rules_broken(const Model& model) {
  std::vector<std::string> rules;
  for (const Diagnostic& diagnostic : validate(model).diagnostics) rules.push_back(diagnostic.rule);
  return rules;
}

void make_per_channel(Operand& operand, int dim, std::vector<float> scales) {
  operand.type = OperandType::TensorQuant8PerChannel;
  operand.channel_quant = {dim, std::move(scales)};
}

Operand reference_to(int graph) {
  return {.type = OperandType::Subgraph, .lifetime = Lifetime::Subgraph, .graph = graph};
}

TEST(Validator, RaisesEachOperandAndWiringRule) {
  const std::vector<std::pair<std::string, std::function<void(Graph&)>>> breaches = {
      {"operand.scalar-shape", [](Graph& g) { g.operands[2].shape = {{1}}; }},
      {"operand.extents", [](Graph& g) { g.operands[0].shape = {{-5}}; }},
      {"operand.size", [](Graph& g) { g.operands[0].shape = {{1 << 30}}; }},
      {"operand.constant-shape", [](Graph& g) { g.operands[2].shape.reset(); }},
      {"operand.constant-length", [](Graph& g) { g.operands[2].data.pop_back(); }},
      {"operand.scale", [](Graph& g) { g.operands[0].scale = 1; }},
      {"operand.scale", [](Graph& g) { g.operands[0].type = kQuant8; }},
      {"operand.zero-point", [](Graph& g) { g.operands[0].zero_point = 1; }},
      {"operand.channel-quant", [](Graph& g) { g.operands[0].channel_quant.emplace(); }},
      {"operand.channel-dim",
       [](Graph& g) {
         make_per_channel(g.operands[0], 1, {1, 1});
       }},
      {"operand.channel-count", [](Graph& g) { make_per_channel(g.operands[0], 0, {1}); }},
      {"operand.channel-scale",
       [](Graph& g) {
         make_per_channel(g.operands[0], 0, {1, 0});
       }},
      {"operand.subgraph", [](Graph& g) { g.operands[2].lifetime = Lifetime::Subgraph; }},
      {"operand.subgraph-index", [](Graph& g) { g.operands.push_back(reference_to(0)); }},
      {"model.empty-graph", [](Graph& g) { g.operations.clear(); }},
      {"model.index", [](Graph& g) { g.operations[0].inputs[0] = 4; }},
      {"model.index", [](Graph& g) { g.outputs.push_back(-1); }},
      {"model.input-list", [](Graph& g) { g.inputs.pop_back(); }},
      {"model.output-list", [](Graph& g) { g.outputs.push_back(3); }},
      {"model.read-only", [](Graph& g) { g.operations[0].outputs[0] = 0; }},
      {"model.written-twice", [](Graph& g) { g.operations.push_back(g.operations[0]); }},
      {"model.unwritten", [](Graph& g) { g.operands.push_back({.shape = {{1}}}); }},
      {"model.order", [](Graph& g) { g.operations[0].inputs[0] = 3; }},
      {"model.unknown-op", [](Graph& g) { g.operations[0].op = "FROBNICATE"; }},
  };
  const Case valid = add_case(kF32, {1, 2}, {3, 4}, {4, 6});
  ASSERT_THAT(rules_broken(valid.model), IsEmpty());
  for (const auto& [rule, breach] : breaches) {
    Case test = valid;
    breach(test.graph());
    EXPECT_THAT(rules_broken(test.model), Contains(rule));
  }
}

TEST(Validator, RefusesGraphsThatReferToEachOther) {
  Model model = add_case(kF32, {1}, {1}, {2}).model;
  model.graphs.resize(3, model.graphs[0]);
  model.graphs[1].operands.push_back(reference_to(2));
  EXPECT_THAT(rules_broken(model), IsEmpty());
  model.graphs[2].operands.push_back(reference_to(1));
  EXPECT_THAT(rules_broken(model), ElementsAre("model.reference-cycle"));
}

// A 2x3 window with VALID padding.
Model pool_model(const Extents& input, const Extents& output, int stride_width, int stride_height) {
  CaseBuilder b;
  const std::vector inputs = {
      b.input(kF32, input), b.int32(2), b.int32(stride_width), b.int32(stride_height), b.int32(3),
      b.int32(2),           b.int32(0)};
  b.operation("MAX_POOL_2D", inputs, {b.output(kF32, output)});
  return b.built().model;
}

TEST(Validator, InfersShapesAsFarAsTheyAreKnown) {
  EXPECT_EQ(validate(pool_model({0, 6, 0, 5}, {}, 1, 2)).shapes.back(),
            (Extents{kUnknownExtent, 3, kUnknownExtent, 5}));
  EXPECT_EQ(validate(pool_model({}, {7, 0, 0, 0}, 1, 2)).shapes.back(),
            (Extents{7, kUnknownExtent, kUnknownExtent, kUnknownExtent}));
}

TEST(Validator, CarriesInferredShapesDownTheGraph) {
  CaseBuilder b;
  const int x = b.input(kF32, {2, 3});
  const int between = b.temporary(kF32, {});
  b.operation("ADD", {x, x, b.int32(0)}, {between});
  b.operation("ADD", {between, b.input(kF32, {4}), b.int32(0)}, {b.output(kF32, {})});
  EXPECT_THAT(rules_broken(b.built().model), ElementsAre("ADD.broadcastable"));
}

TEST(Validator, ReportsIndependentFaultsAndKeepsDependentChecksSilent) {
  EXPECT_THAT(rules_broken(pool_model({1, 6, 6, 1}, {9, 9, 9, 9}, 0, -1)),
              ElementsAre("MAX_POOL_2D.stride_width.min", "MAX_POOL_2D.stride_height.min"));
  EXPECT_THAT(rules_broken(pool_model({6, 6, 1}, {9, 9, 9, 9}, 1, 1)),
              ElementsAre("MAX_POOL_2D.input.rank"));
}

TEST(Validator, SaysWhereWhatAndWhy) {
  EXPECT_EQ(to_string(validate(pool_model({1, 6, 7, 2}, {1, 5, 4, 2}, 1, 1)).diagnostics),
            "error: operation 0 (MAX_POOL_2D), output 0 'output': shape is [1, 5, 4, 2], must be "
            "[1, 5, 5, 2], from [N, out_height, out_width, C] [MAX_POOL_2D.output.shape]");
  Case test = add_case(kF32, {1}, {1}, {2});
  test.graph().operands[1].type = kF16;
  EXPECT_EQ(to_string(validate(test.model).diagnostics),
            "error: operation 0 (ADD), input 1 'b': type is TENSOR_FLOAT16, must be "
            "TENSOR_FLOAT32 when 'a' is TENSOR_FLOAT32 [ADD.b.type]");
}

TEST(Validator, TheFeatureLevelIsTheHighestThatAnythingNeeds) {
  EXPECT_EQ(validate(add_case(kF32, {1}, {1}, {2}).model).feature_level, 1);
  EXPECT_EQ(validate(add_case(kI32, {1}, {1}, {2}).model).feature_level, 4);
  EXPECT_EQ(validate(pool_model({1, 6, 7, 2}, {}, 1, 1)).feature_level, 3);
}

}  // namespace
}  // namespace nnconform::test
