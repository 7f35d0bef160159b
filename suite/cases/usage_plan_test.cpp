#include "suite/cases/usage_plan.h"

#include <set>

#include <gmock/gmock.h>

#include "formats/case_json.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<UsageCase> plans_of(const char* op, const OpSet& set) {
  return plan_usage_cases(sampling_of(*find_op(op, set)), {.op_set = &set});
}

Case made(const char* op, const std::string& ending, const OpSet& set = kNnapi) {
  for (const UsageCase& plan : plans_of(op, set)) {
    if (plan.name.ends_with("/computed/" + ending)) return plan.make().value();
  }
  throw std::runtime_error(ending + " is not planned");
}

std::vector<Lifetime> lifetimes(const Case& test, size_t count, size_t operation = 0) {
  std::vector<Lifetime> found;
  for (const int index : std::span(test.graph().operations[operation].inputs).first(count))
    found.push_back(test.graph().operands[index].lifetime);
  return found;
}

std::vector<Tensor> fed_in_turn(const Case& test, int index) {
  std::vector<Tensor> tensors;
  tensors.reserve(test.earlier.size() + 1);
  for (const Bindings& bindings : test.earlier) tensors.push_back(bindings.at(index).tensor);
  tensors.push_back(test.bindings.at(index).tensor);
  return tensors;
}

constexpr Lifetime kFed = Lifetime::Input;
constexpr Lifetime kHeld = Lifetime::Constant;

TEST(Constants, EachOperandTakesTheOtherLifetimeAlone) {
  EXPECT_THAT(lifetimes(made("CONV_2D", "input=filter/quant8"), 3), ElementsAre(kFed, kFed, kHeld));
  EXPECT_THAT(lifetimes(made("CONV_2D", "input=bias/float32"), 3), ElementsAre(kFed, kHeld, kFed));
  EXPECT_THAT(lifetimes(made("CONV_2D", "constant=input/float32"), 3),
              ElementsAre(kHeld, kFed, kFed));
  EXPECT_THAT(lifetimes(made("MatMul", "constant=b/float32", kOnnx), 2), ElementsAre(kFed, kHeld));
}

TEST(Constants, ABroadcastConstantStandsOnEitherSide) {
  const Case first = made("SUB", "constant=a,single,all=0/float32");
  EXPECT_THAT(unpack(OperandType::TensorFloat32, first.graph().operands[0].data), ElementsAre(0));
  EXPECT_GT(element_count(inputs_of(first).at(0).shape), 1);
  const Case second = made("Sub", "constant=b,larger/float32", kOnnx);
  EXPECT_GT(second.graph().operands[1].data.size(), inputs_of(second).at(0).data.size());
}

TEST(Constants, OnlyAnOpSetThatAllowsItGetsAGraphWithNoInput) {
  EXPECT_THAT(made("Sub", "all_constant/float32", kOnnx).graph().inputs, IsEmpty());
  const Case twice = made("SUB", "all_constant/float32");
  EXPECT_THAT(lifetimes(twice, 2, 0), ElementsAre(kFed, kFed));
  EXPECT_THAT(lifetimes(twice, 2, 1), ElementsAre(kHeld, kHeld));
}

TEST(Reruns, TheWeightsChangeWhileTheInputStays) {
  const Case test = made("CONV_2D", "rerun=data/quant8");
  const std::vector<Tensor> images = fed_in_turn(test, 0);
  const std::vector<Tensor> filters = fed_in_turn(test, 1);
  ASSERT_EQ(images.size(), 3U);
  EXPECT_EQ(images[0].data, images[1].data);
  EXPECT_NE(filters[0].data, filters[1].data);
  EXPECT_NE(images[1].data, images[2].data);
  EXPECT_TRUE(fully_known(test.graph().operands[0].shape));
}

TEST(Reruns, OnlyTheExtentsThatChangeAreOpen) {
  const Case test = made("CONV_2D", "rerun=shapes/float32");
  std::set<size_t> sizes;
  for (const Tensor& image : fed_in_turn(test, 0)) sizes.insert(image.data.size());
  EXPECT_LT(*sizes.begin(), test.bindings.at(0).tensor.data.size());
  EXPECT_GT(*sizes.rbegin(), test.bindings.at(0).tensor.data.size());
  EXPECT_EQ(std::ranges::count(*test.graph().operands[0].shape, kUnknownExtent), 3);
}

TEST(Reruns, TheFirstExecutionHasAnEmptyBatch) {
  for (const Case& test :
       {made("CONV_2D", "rerun=empty/float32"), made("Conv", "rerun=empty/float32", kOnnx)}) {
    const std::vector<Tensor> images = fed_in_turn(test, 0);
    EXPECT_EQ(images.front().shape.front(), 0);
    EXPECT_THAT(images.at(1).data, Not(IsEmpty()));
  }
}

TEST(TwoModels, DifferInTheirWeightsAlone) {
  const Case test = made("FULLY_CONNECTED", "beside=weights/float32");
  const Operand& own = test.graph().operands[1];
  const Operand& other = test.beside.at(0).graph().operands[1];
  EXPECT_EQ(own.shape, other.shape);
  EXPECT_NE(own.data, other.data);
}

TEST(Usage, ASpecThatSkipsAVariationSkipsTheCasesLikeIt) {
  OpTable table = *find_op("CONV_2D");
  constexpr std::array<std::string_view, 1> kSkipped = {"constants_as_inputs"};
  table.skipped_variations = kSkipped;
  Sampling sampling = sampling_of(*find_op("CONV_2D"));
  sampling.table = &table;
  std::vector<std::string> names;
  for (const UsageCase& plan : plan_usage_cases(sampling, {})) names.push_back(plan.name);
  EXPECT_THAT(names, Contains(HasSubstr("rerun=shapes")));
  for (const char* fed : {"input=", "constant=input", "all_inputs", "rerun=data"})
    EXPECT_THAT(names, Not(Contains(HasSubstr(fed))));
}

TEST(Usage, ACaseFileHoldsEveryExecutionAndBothModels) {
  for (const char* ending :
       {"rerun=shapes/quant8", "rerun=empty/float32", "beside=options/quant8"}) {
    const Case test = made("CONV_2D", ending);
    const Case again = parse_case(format_case(test));
    EXPECT_EQ(again.earlier.size(), test.earlier.size());
    EXPECT_EQ(again.beside.size(), test.beside.size());
    EXPECT_EQ(format_case(again), format_case(test));
  }
}

}  // namespace
}  // namespace nnconform
