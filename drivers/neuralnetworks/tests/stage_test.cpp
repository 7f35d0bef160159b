// Which call refuses a model: the same one as on Android.
#include <array>

#include "drivers/neuralnetworks/tests/testing.h"

namespace nnapi_test {
namespace {

constexpr int kBadData = ANEURALNETWORKS_BAD_DATA;
constexpr int kFailed = ANEURALNETWORKS_OP_FAILED;
constexpr int kPerChannel = ANEURALNETWORKS_TENSOR_QUANT8_SYMM_PER_CHANNEL;

int result_of_running(const Model& model, size_t inputs, size_t outputs) {
  const Floats input(inputs, 1);
  Floats output(outputs);
  return ANeuralNetworksExecution_compute(Execution(Compilation(model), input, output));
}

uint32_t flag_in(Model& model, bool value) {
  const uint32_t flag = model.operand(ANEURALNETWORKS_TENSOR_BOOL8, {1});
  EXPECT_OK(Model_setOperandValue(model, flag, &value, 1));
  return flag;
}

struct Doubling : Model {
  explicit Doubling(int32_t activation) {
    const uint32_t in = tensor({2});
    const uint32_t out = tensor({2});
    operation(ANEURALNETWORKS_ADD, {in, in, integer(activation)}, {out});
    finish({in}, {out});
  }
};

struct Choice : Model {
  Choice(bool condition, const Model& first, const Model& second) {
    const uint32_t in = tensor({2});
    const uint32_t out = tensor({2});
    operation(ANEURALNETWORKS_IF,
              {flag_in(*this, condition), reference(first), reference(second), in}, {out});
    finish({in}, {out});
  }
};

TEST(Stage, ShapesAndValuesAreRefusedByTheExecution) {
  EXPECT_EQ(result_of_running(Negation({2}, {3}), 2, 3), kFailed);
  EXPECT_EQ(result_of_running(Doubling(999), 2, 2), kFailed);

  Model left_out;
  const Indices inputs = {left_out.tensor({2}), left_out.tensor({2}), left_out.integer(0)};
  EXPECT_OK(Model_setOperandValue(left_out, 1, nullptr, 0));
  left_out.operation(ANEURALNETWORKS_ADD, inputs, {left_out.tensor({2})});
  left_out.finish({0}, {3});
  EXPECT_EQ(result_of_running(left_out, 2, 2), kFailed);
}

TEST(Stage, ARankCountsEarlyOnlyIfItIsDeclared) {
  const Dimensions five = {1, 1, 1, 1, 2};
  Model model;
  const uint32_t in = model.tensor(five);
  const uint32_t unknown = model.tensor({});
  const uint32_t out = model.tensor({});
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_RELU, {in}, {out}), kBadData);
  model.operation(ANEURALNETWORKS_CAST, {in}, {unknown});
  model.operation(ANEURALNETWORKS_RELU, {unknown}, {out});
  model.finish({in}, {out});
  EXPECT_EQ(result_of_running(model, 2, 2), kFailed);
}

TEST(Stage, ABranchFailsOnlyIfItRuns) {
  EXPECT_THAT(run(Choice(true, Negation(), Doubling(999)), {1, 2}), ElementsAre(-1, -2));
  EXPECT_EQ(result_of_running(Choice(false, Negation(), Doubling(999)), 2, 2), kFailed);
}

TEST(Stage, OurOwnLimitsAreLeftToTheExecution) {
  const Dimensions many(1000, 1);
  EXPECT_EQ(result_of_running(Negation(many, many), 1, 1), kFailed);
}

TEST(Stage, ASplitWithoutOutputsIsLeftToTheExecution) {
  Model model;
  const uint32_t in = model.tensor({2});
  const uint32_t out = model.tensor({2});
  const Indices inputs = {in, model.integer(0), model.integer(1)};
  EXPECT_OK(Model_addOperation(model, ANEURALNETWORKS_SPLIT, 3, inputs.data(), 0, &out));
  model.operation(ANEURALNETWORKS_NEG, {in}, {out});
  model.finish({in}, {out});
  EXPECT_EQ(result_of_running(model, 2, 2), kFailed);
}

TEST(Stage, TheZeroPointOfAnInt32TensorIsRefusedByFinish) {
  Model model;
  const uint32_t in = model.tensor({2});
  const uint32_t out = model.tensor({2});
  model.operation(ANEURALNETWORKS_NEG, {in}, {out});
  const ANeuralNetworksOperandType shifted{ANEURALNETWORKS_TENSOR_INT32, 0, nullptr, 0, 1};
  EXPECT_OK(Model_addOperand(model, &shifted));
  EXPECT_OK(Model_setOperandValue(model, 2, nullptr, 0));
  EXPECT_EQ(model.try_finish({in}, {out}), kBadData);
}

TEST(Stage, AnOperationIsCheckedBeforeItsOperandHasScales) {
  Model model;
  const uint32_t out = model.tensor({});
  const auto dequantize = [&](const Indices& inputs) {
    return model.try_operation(ANEURALNETWORKS_DEQUANTIZE, inputs, {out});
  };
  const uint32_t codes = model.operand(kPerChannel, {2});
  EXPECT_EQ(dequantize({model.operand(kPerChannel, {1, 1, 1, 1, 2})}), kBadData);
  EXPECT_EQ(dequantize({codes, codes}), kBadData);
  EXPECT_EQ(dequantize({codes}), ANEURALNETWORKS_NO_ERROR);
}

TEST(Stage, ControlFlowIsCheckedAgainstItsModelsWhenItIsAdded) {
  Model model;
  const uint32_t flag = flag_in(model, true);
  const uint32_t negation = model.reference(Negation());
  const uint32_t in = model.tensor({2});
  const uint32_t out = model.tensor({2});
  const uint32_t matrix = model.tensor({1, 2});
  const uint32_t whole = model.operand(ANEURALNETWORKS_TENSOR_INT32, {2});
  const uint32_t flags = model.operand(ANEURALNETWORKS_TENSOR_BOOL8, {2});
  Model test;
  const uint32_t value = test.tensor({2});
  const uint32_t answer = test.operand(ANEURALNETWORKS_TENSOR_BOOL8, {1});
  test.operation(ANEURALNETWORKS_LOGICAL_NOT, {flag_in(test, true)}, {answer});
  test.finish({value}, {answer});
  const uint32_t condition = model.reference(test);

  const auto expect_checks = [&](int32_t code, const Indices& head) {
    const auto add = [&](const Indices& values, const Indices& results) {
      Indices inputs = head;
      inputs.insert(inputs.end(), values.begin(), values.end());
      return model.try_operation(code, inputs, results);
    };
    for (const Indices& wrong : std::vector<Indices>{{matrix}, {whole}, {in, in}}) {
      EXPECT_EQ(add(wrong, {out}), kBadData);
      EXPECT_EQ(add({in}, wrong), kBadData);
    }
    EXPECT_EQ(add({}, {out}), kBadData);
    EXPECT_EQ(add({in}, {out}), ANEURALNETWORKS_NO_ERROR);
  };
  expect_checks(ANEURALNETWORKS_IF, {flag, negation, negation});
  expect_checks(ANEURALNETWORKS_WHILE, {condition, negation});
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_IF, {flags, negation, negation, in}, {out}),
            kBadData);
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_WHILE, {negation, negation, in}, {out}), kBadData);
}

TEST(Stage, AModelThatIsReferredToLaterIsCheckedByFinish) {
  for (const uint32_t size : {2, 3}) {
    Model model;
    const uint32_t branch = model.operand(ANEURALNETWORKS_MODEL);
    const uint32_t in = model.tensor({2});
    const uint32_t out = model.tensor({2});
    model.operation(ANEURALNETWORKS_IF, {flag_in(model, true), branch, branch, in}, {out});
    EXPECT_OK(Model_setOperandValueFromModel(model, branch, Negation({size}, {size})));
    EXPECT_EQ(model.try_finish({in}, {out}), size == 2 ? ANEURALNETWORKS_NO_ERROR : kBadData);
  }
}

// Its operations are added in the reverse of their running order.
struct WithOem : Model {
  WithOem() {
    const uint32_t in = tensor({2});
    const uint32_t between = tensor({2});
    const uint32_t out = tensor({2});
    const uint32_t setting = operand(ANEURALNETWORKS_OEM_SCALAR);
    const uint32_t bytes = operand(ANEURALNETWORKS_TENSOR_OEM_BYTE, {7});
    EXPECT_OK(Model_setOperandValue(*this, setting, "setting", 7));
    EXPECT_CODE(Model_setOperandValue(*this, bytes, "setting", 6), BAD_DATA);
    EXPECT_OK(Model_setOperandValue(*this, bytes, "setting", 7));
    EXPECT_EQ(try_operation(ANEURALNETWORKS_LOGICAL_NOT, {bytes}, {bytes}), kBadData);
    operation(ANEURALNETWORKS_OEM_OPERATION, {between, setting, bytes}, {out});
    operation(ANEURALNETWORKS_NEG, {in}, {between});
    finish({in}, {out});
  }
};

TEST(Stage, TheConditionOfAnIfIsOfNoOemType) {
  const Negation branch;
  Model model;
  const Indices inputs = {model.operand(ANEURALNETWORKS_TENSOR_OEM_BYTE, {1}),
                          model.reference(branch), model.reference(branch), model.tensor({2})};
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_IF, inputs, {model.tensor({2})}), kBadData);
}

TEST(Stage, NoDeviceSupportsAnOemOperation) {
  const ANeuralNetworksDevice* one = device();
  std::array<bool, 2> supported = {true, false};
  EXPECT_OK(Model_getSupportedOperationsForDevices(WithOem(), &one, 1, supported.data()));
  EXPECT_THAT(supported, ElementsAre(false, true));
  supported[0] = true;
  EXPECT_OK(Model_getSupportedOperationsForDevices(Choice(true, Negation(), WithOem()), &one, 1,
                                                   supported.data()));
  EXPECT_FALSE(supported[0]);
}

TEST(Stage, ACompilationOfAnOemOperationFailsForGood) {
  UnfinishedCompilation compilation;
  Owned<ANeuralNetworksExecution, ANeuralNetworksExecution_free> execution;
  Owned<ANeuralNetworksMemoryDesc, ANeuralNetworksMemoryDesc_free> desc;
  Burst burst;
  EXPECT_OK(Compilation_create(WithOem(), compilation.out()));
  EXPECT_CODE(Compilation_finish(compilation), BAD_DATA);
  EXPECT_CODE(Compilation_finish(compilation), BAD_STATE);
  EXPECT_CODE(Execution_create(compilation, execution.out()), BAD_STATE);
  EXPECT_CODE(Burst_create(compilation, burst.out()), BAD_STATE);
  EXPECT_OK(MemoryDesc_create(desc.out()));
  EXPECT_CODE(MemoryDesc_addInputRole(desc, compilation, 0, 1), BAD_DATA);
}

}  // namespace
}  // namespace nnapi_test
