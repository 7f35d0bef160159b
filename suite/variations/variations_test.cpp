#include "suite/variations/variations.h"

#include <gmock/gmock.h>

#include "harness/runner/procedures.h"
#include "model/quantization.h"
#include "model/testing.h"
#include "suite/common/case_edit.h"

namespace nnconform::test {
namespace {

using testing::ElementsAre;

std::optional<Case> varied(const Case& base, std::string_view name) {
  std::vector<Case> found =
      variations_of(base, [&](std::string_view each) { return each == name; });
  if (found.empty()) return std::nullopt;
  EXPECT_EQ(found[0].name, base.name + "/" + std::string(name));
  return found[0];
}

Values expected_reals(const Case& test) {
  const int index = test.graph().outputs.at(0);
  const Tensor& tensor = test.bindings.at(index).tensor;
  return decode(test.graph().operands[index], tensor.shape, tensor.data);
}

// Its expected values are wrong on purpose, which shows whether they were carried over.
Case exact_sum() { return add_case(kF32, {1.5, -2}, {4, 0.25}, {7, -3}); }

TEST(Variations, ExactInputsKeepTheIndependentExpectedValues) {
  for (const char* name : {"float16", "relaxed", "quant8", "quant8_signed"}) {
    EXPECT_THAT(expected_reals(varied(exact_sum(), name).value()), ElementsAre(7, -3)) << name;
  }
  EXPECT_EQ(varied(exact_sum(), "float16")->graph().operands[0].type, kF16);
  EXPECT_TRUE(varied(exact_sum(), "relaxed")->model.relaxed);
}

TEST(Variations, QuantizedOperandsGetDifferentZeroPoints) {
  const auto operands = varied(exact_sum(), "quant8")->graph().operands;
  EXPECT_EQ(operands[0].type, kQuant8);
  EXPECT_NE(operands[0].zero_point, operands[1].zero_point);
  EXPECT_NE(operands[1].zero_point, operands[3].zero_point);
}

TEST(Variations, RoundedInputsGetTheAnswerForTheRoundedInputs) {
  const Case cancelling = add_case(kF32, {2049}, {-2048}, {1});
  EXPECT_THAT(expected_reals(varied(cancelling, "float16").value()), ElementsAre(0));
  EXPECT_FALSE(varied(cancelling, "relaxed"));
  EXPECT_FALSE(varied(add_case(kF32, {1e5}, {0}, {1e5}), "float16"));
}

TEST(Variations, ADiscontinuousOperationIsNeverRounded) {
  const auto floor_of = [](double value) {
    CaseBuilder b;
    b.operation("FLOOR", {b.input(kF32, {1}, {value})}, {b.output(kF32, {1}, {0})});
    return b.built();
  };
  EXPECT_TRUE(varied(floor_of(0.75), "float16"));
  EXPECT_FALSE(varied(floor_of(0.99999), "float16"));
  EXPECT_FALSE(varied(floor_of(0.99999), "relaxed"));
}

TEST(Variations, AChangeOfSignKeepsTheRealValues) {
  const Case test = varied(add_case(kQuant8, {0}, {255}, {255}), "quant8_signed").value();
  EXPECT_EQ(test.graph().operands[3].zero_point, -128);
  EXPECT_THAT(expected_reals(test), ElementsAre(255));
}

TEST(Variations, AnActivationMustClipSomething) {
  EXPECT_THAT(expected_reals(varied(exact_sum(), "relu6").value()), ElementsAre(6, 0));
  EXPECT_FALSE(varied(add_case(kF32, {1}, {2}, {3}), "relu6"));
  EXPECT_FALSE(varied(add_case(kI32, {-1}, {-2}, {-3}), "relu"));
}

TEST(Variations, NchwListsTheFlagAndMovesTheData) {
  CaseBuilder b;
  const Values image = {1, 10, 2, 20, 3, 30};
  const int one = b.int32(1);
  b.operation("MAX_POOL_2D",
              {b.input(kF32, {1, 1, 3, 2}, image), one, one, one, one, one, b.int32(0)},
              {b.output(kF32, {1, 1, 3, 2}, image)});
  const Case test = varied(b.built(), "nchw").value();
  EXPECT_EQ(test.graph().operations[0].inputs.size(), 8U);
  EXPECT_EQ(test.graph().operands[test.graph().inputs[0]].shape, (Extents{1, 2, 1, 3}));
  EXPECT_THAT(expected_reals(test), ElementsAre(1, 2, 3, 10, 20, 30));
  EXPECT_EQ(expected_reals(varied(test, "nhwc").value()), image);
  EXPECT_FALSE(varied(exact_sum(), "nchw"));
}

TEST(Variations, StructureChangesAsNamed) {
  EXPECT_FALSE(varied(exact_sum(), "constants_as_inputs"));
  EXPECT_THAT(varied(exact_sum(), "everything_as_inputs")->graph().inputs, ElementsAre(0, 1, 2));
  EXPECT_EQ(varied(exact_sum(), "inputs_as_internal")->graph().operands[0].lifetime,
            Lifetime::Temporary);
  EXPECT_EQ(varied(exact_sum(), "outputs_as_internal")->graph().operands[3].lifetime,
            Lifetime::Temporary);
  EXPECT_EQ(varied(exact_sum(), "unknown_extents")->graph().operands[3].shape,
            Extents{kUnknownExtent});
  EXPECT_EQ(varied(exact_sum(), "unknown_ranks")->graph().operands[3].shape, std::nullopt);
  EXPECT_EQ(output_to_shorten(varied(exact_sum(), "short_output").value()), 0U);
  EXPECT_EQ(varied(exact_sum(), "concurrent")->procedure, Procedure::Concurrent);
}

TEST(Variations, TheFirstOfTwoRunsGetsOtherDataButTheSameParameters) {
  CaseBuilder b;
  b.operation("RESHAPE", {b.input(kF32, {2}, {5, 6}), b.input(kI32, {2}, {1, 2})},
              {b.output(kF32, {1, 2}, {5, 6})});
  const std::vector<Tensor> decoys = decoy_inputs(b.built());
  EXPECT_THAT(unpack(kF32, decoys[0].data), ElementsAre(6, 5));
  EXPECT_THAT(unpack(kI32, decoys[1].data), ElementsAre(1, 2));
}

TEST(Variations, AGraphGetsOtherDataToo) {
  const Case graph = varied(exact_sum(), "outputs_as_internal").value();
  EXPECT_THAT(unpack(kF32, decoy_inputs(graph)[0].data), ElementsAre(-2, 1.5));
}

}  // namespace
}  // namespace nnconform::test
