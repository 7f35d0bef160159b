#include <array>
#include <deque>
#include <limits>

#include <gmock/gmock.h>

#include "drivers/engines/common/entry.h"
#include "drivers/engines/common/window.h"

namespace nnconform::engines {
namespace {

using testing::FieldsAre;
using testing::StrEq;
using testing::ThrowsMessage;

constexpr int32_t kSame = 1;

// Builds a graph of one operation. Each call adds an input to it.
class Inputs {
 public:
  Inputs& tensor(std::vector<int64_t> extents) {
    const auto& kept = extents_.emplace_back(std::move(extents));
    return add({.type = NNC_TENSOR_FLOAT32,
                .lifetime = NNC_LIFETIME_INPUT,
                .rank = static_cast<int32_t>(kept.size()),
                .extents = kept.data()});
  }

  template <class T>
  Inputs& constant(int32_t type, const std::vector<T>& values) {
    const auto bytes = std::as_bytes(std::span(values));
    const auto& kept = data_.emplace_back(bytes.begin(), bytes.end());
    return add({.type = type,
                .lifetime = NNC_LIFETIME_CONSTANT,
                .data = kept.data(),
                .size = kept.size()});
  }

  Inputs& ints(const std::vector<int32_t>& values) {
    for (const int32_t value : values) constant<int32_t>(NNC_INT32, {value});
    return *this;
  }

  Inputs& yes() { return constant<uint8_t>(NNC_BOOL, {1}); }

  // Its one output has the type of its first operand, which it is.
  Operation op(const char* name = "TEST") {
    graph_ = {.operand_count = operands_.size(), .operands = operands_.data()};
    operation_ = {name, indices_.size(), indices_.data(), 1, indices_.data()};
    return {graph_, operation_};
  }

 private:
  Inputs& add(const nnc_operand& operand) {
    indices_.push_back(static_cast<int32_t>(operands_.size()));
    operands_.push_back(operand);
    return *this;
  }

  std::deque<std::vector<int64_t>> extents_;
  std::deque<std::vector<std::byte>> data_;
  std::vector<nnc_operand> operands_;
  std::vector<int32_t> indices_;
  nnc_graph graph_{};
  nnc_operation operation_{};
};

Inputs convolution(std::vector<int64_t> image) {
  Inputs inputs;
  inputs.tensor(std::move(image)).tensor({1, 3, 2, 1}).tensor({1});
  return inputs;
}

TEST(EngineOperand, RefusesWhatIsKnownOnlyAtRunTime) {
  Inputs inputs;
  const Operand operand = inputs.tensor({2, NNC_UNKNOWN}).op().input(0);
  EXPECT_THAT([&] { operand.extents(); },
              ThrowsMessage<Unsupported>(StrEq("input 0 has an unknown extent")));
  EXPECT_THAT([&] { operand.as_ints(); },
              ThrowsMessage<Unsupported>(StrEq("input 0 is not a constant")));
}

TEST(EngineOperand, ReadsFloat16) {
  const auto value_of = [](uint16_t bits) {
    return Inputs().constant<uint16_t>(NNC_FLOAT16, {bits}).op().input(0).as_float();
  };
  EXPECT_EQ(value_of(0xc100), -2.5F);
  EXPECT_EQ(value_of(0x0001), 0x1p-24F);
  EXPECT_EQ(value_of(0x7c00), std::numeric_limits<float>::infinity());
}

TEST(EngineOperation, GivesTheSpecsDefaultForAnOperandThatIsLeftOff) {
  Inputs inputs;
  inputs.tensor({2, 3});
  EXPECT_FALSE(inputs.op("L2_NORMALIZATION").has("axis"));
  EXPECT_EQ(inputs.op("L2_NORMALIZATION").integer("axis"), -1);
  EXPECT_EQ(inputs.ints({0}).op("L2_NORMALIZATION").integer("axis"), 0);
}

TEST(EngineOperation, FindsWhatFollowsAVariadicOperand) {
  Inputs inputs;
  const Operation op = inputs.tensor({1}).tensor({2}).tensor({3}).ints({7}).op("CONCATENATION");
  ASSERT_EQ(op.inputs("tensors").size(), 3U);
  EXPECT_EQ(op.inputs("tensors").back().extents(), Extents{3});
  EXPECT_EQ(op.integer("axis"), 7);
}

TEST(EngineOperation, AWrongNameIsAnErrorAndNotAnAbsentOperand) {
  Inputs inputs = convolution({1, 6, 7, 1});
  const Operation op = inputs.ints({kSame, 1, 1, 0}).op("CONV_2D");
  const auto says = [](const char* text) { return ThrowsMessage<std::logic_error>(StrEq(text)); };
  EXPECT_EQ(op.form(), "implicit");
  EXPECT_THAT([&] { op.has("nhwc"); }, says("CONV_2D has no input 'nhwc'"));
  EXPECT_THAT([&] { op.input("nchw"); }, says("this CONV_2D does not list the input 'nchw'"));
  EXPECT_THAT([&] { op.integer("pad_top"); },
              says("CONV_2D has no constant default for 'pad_top'"));
  EXPECT_THAT([&] { inputs.op("ABS").form(); }, says("ABS has no form with these operands"));
  EXPECT_THAT([&] { inputs.op("ACME_GELU").form(); },
              says("ACME_GELU has no built-in spec to name its operands"));
}

TEST(EngineWindow, TellsTheTwoTenInputConvolutionsApart) {
  const Window listed =
      read_convolution(convolution({1, 6, 7, 1}).ints({0, 1, 2, 1, 4, 5, 3}).op("CONV_2D"));
  EXPECT_THAT(listed.width, FieldsAre(2, 4, 1, 0, 1));
  EXPECT_THAT(listed.height, FieldsAre(3, 5, 1, 2, 1));
  EXPECT_EQ(listed.activation, Activation::Relu6);

  const Window same = read_convolution(
      convolution({1, 1, 6, 7}).ints({kSame, 1, 2, 0}).yes().ints({3, 2}).op("CONV_2D"));
  EXPECT_THAT(same.width, FieldsAre(2, 1, 3, 1, 2));
  EXPECT_THAT(same.height, FieldsAre(3, 2, 2, 1, 2));
  EXPECT_TRUE(same.nchw);
}

TEST(EngineWindow, LengthensATransposedConvolution) {
  Inputs inputs = convolution({1, 1, 2, 2});
  inputs.constant<int32_t>(NNC_TENSOR_INT32, {1, 1, 4, 6}).ints({kSame, 3, 2, 0}).yes();
  const Window window = read_transposed_convolution(inputs.op("TRANSPOSE_CONV_2D"));
  EXPECT_THAT(window.width, FieldsAre(2, 3, 1, 0, -1));
  EXPECT_THAT(window.height, FieldsAre(3, 2, 1, 0, 1));
}

TEST(EngineGraph, LeavesOutOperationsThatNoOutputNeeds) {
  const std::array<int32_t, 4> at = {0, 1, 2, 3};
  const std::array<nnc_operation, 3> operations = {{{"FIRST", 1, at.data(), 1, &at[1]},
                                                    {"UNREAD", 1, &at[1], 1, &at[2]},
                                                    {"LAST", 1, &at[1], 1, &at[3]}}};
  const nnc_graph graph = {
      .operation_count = 3, .operations = operations.data(), .output_count = 1, .outputs = &at[3]};
  const std::vector<Operation> needed = needed_operations(graph);
  ASSERT_EQ(needed.size(), 2U);
  EXPECT_EQ(needed[0].name(), "FIRST");
  EXPECT_EQ(needed[1].name(), "LAST");
}

struct RefusesLate {
  explicit RefusesLate(const nnc_model& model) {
    if (model.relaxed != 0) throw Unsupported("early");
  }
  static void execute(const nnc_request& /*request*/) { throw Unsupported("late"); }
};

TEST(EngineEntry, CannotWithdrawSupportWhileRunning) {
  const nnc_driver driver = make_driver<RefusesLate>("test", "1", 1);
  const nnc_model relaxed = {.relaxed = 1};
  const nnc_model exact = {};
  const nnc_request request = {};
  void* prepared = nullptr;
  nnc_message message{};
  EXPECT_EQ(driver.prepare(&relaxed, &prepared, &message), NNC_UNSUPPORTED);
  EXPECT_STREQ(message.text, "early");
  ASSERT_EQ(driver.prepare(&exact, &prepared, &message), NNC_OK);
  EXPECT_EQ(driver.execute(prepared, &request, &message), NNC_ERROR);
  driver.release(prepared);
}

}  // namespace
}  // namespace nnconform::engines
