#include <bit>
#include <memory>

#include "drivers/neuralnetworks/tests/testing.h"

namespace nnapi_test {
namespace {

static_assert(ANEURALNETWORKS_ADD == 0 && ANEURALNETWORKS_WHILE == 97 &&
              ANEURALNETWORKS_REVERSE == 105);

// Adds operand 1, which the test gives a value, to operand 0.
struct Offset : Model {
  explicit Offset(uint32_t size) {
    const Indices inputs = {tensor({size}), tensor({size}), integer(0)};
    operation(ANEURALNETWORKS_ADD, inputs, {tensor({size})});
  }
};

TEST(Model, RefusesNullPointers) {
  const Offset model(2);
  const uint32_t index = 0;
  EXPECT_CODE(Model_create(nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Model_finish(nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Model_addOperand(model, nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Model_setOperandValue(model, 1, nullptr, 8), UNEXPECTED_NULL);
  EXPECT_CODE(Model_setOperandValueFromMemory(model, 1, nullptr, 0, 8), UNEXPECTED_NULL);
  EXPECT_CODE(Model_setOperandValueFromModel(model, 1, nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Model_addOperation(model, 0, 0, nullptr, 1, &index), UNEXPECTED_NULL);
  EXPECT_CODE(Model_identifyInputsAndOutputs(model, 1, &index, 0, nullptr), UNEXPECTED_NULL);
}

TEST(Model, RefusesABadOperandAndGivesItNoIndex) {
  const Dimensions two = {2};
  const Dimensions huge = {65536, 65536};
  const Model model;
  for (const ANeuralNetworksOperandType& type : std::vector<ANeuralNetworksOperandType>{
           {-1},
           {16},
           {ANEURALNETWORKS_INT32, 1, two.data()},
           {ANEURALNETWORKS_INT32, 0, two.data()},
           {ANEURALNETWORKS_OEM_SCALAR, 1, two.data()},
           {ANEURALNETWORKS_TENSOR_FLOAT32, 0, two.data()},
           {ANEURALNETWORKS_TENSOR_FLOAT32, 1, nullptr},
           {ANEURALNETWORKS_TENSOR_FLOAT32, 2, huge.data()},
           {ANEURALNETWORKS_TENSOR_FLOAT32, 1, two.data(), 0.5F},
           {ANEURALNETWORKS_TENSOR_QUANT8_ASYMM, 1, two.data(), 0},
           {ANEURALNETWORKS_TENSOR_QUANT8_ASYMM, 1, two.data(), 1, 256}}) {
    EXPECT_CODE(Model_addOperand(model, &type), BAD_DATA);
  }
  EXPECT_CODE(Model_setOperandValue(model, 0, nullptr, 0), BAD_DATA);
}

TEST(Model, RefusesAValueThatDoesNotFit) {
  Offset model(2);
  const Floats values(3);
  EXPECT_CODE(Model_setOperandValue(model, 1, values.data(), 12), BAD_DATA);
  EXPECT_CODE(Model_setOperandValue(model, 1, values.data(), 0), BAD_DATA);
  EXPECT_CODE(Model_setOperandValue(model, -1, values.data(), 8), BAD_DATA);
  EXPECT_CODE(Model_setOperandValue(model, 4, values.data(), 8), BAD_DATA);
  EXPECT_CODE(Model_setOperandValue(model, model.tensor({0}), values.data(), 4), BAD_DATA);
  EXPECT_CODE(Model_setOperandValueFromModel(model, 1, Negation()), BAD_DATA);
  EXPECT_CODE(Model_setOperandValueFromModel(model, model.operand(ANEURALNETWORKS_MODEL), Model()),
              BAD_STATE);
}

TEST(Model, CopiesAtOnceOnlyUpTo128Bytes) {
  for (const uint32_t size : {32, 33}) {
    Offset model(size);
    Floats value(size, 1);
    EXPECT_OK(Model_setOperandValue(model, 1, value.data(), size_of(value)));
    value.back() = 2;
    model.finish({0}, {3});
    EXPECT_EQ(run(model, Floats(size, 10)).back(), size == 32 ? 11 : 12);
  }
}

TEST(Model, KeepsTheLastValue) {
  Offset model(40);
  const Floats first(40, 1);
  const Floats second(40, 2);
  EXPECT_OK(Model_setOperandValue(model, 1, first.data(), size_of(first)));
  EXPECT_OK(Model_setOperandValue(model, 1, nullptr, 0));
  EXPECT_OK(Model_setOperandValue(model, 1, second.data(), size_of(second)));
  model.finish({0}, {3});
  EXPECT_EQ(run(model, first), Floats(40, 3));
}

TEST(Model, ChecksPerChannelScales) {
  Model model;
  const uint32_t filter = model.operand(ANEURALNETWORKS_TENSOR_QUANT8_SYMM_PER_CHANNEL, {2, 1});
  const Floats scales = {1, 2, 0};
  const auto set = [&](uint32_t index, ANeuralNetworksSymmPerChannelQuantParams channels) {
    return ANeuralNetworksModel_setOperandSymmPerChannelQuantParams(model, index, &channels);
  };
  EXPECT_EQ(set(filter, {1, 2, scales.data()}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(set(filter, {2, 2, scales.data()}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(set(filter, {0, 2, &scales[1]}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(set(filter, {0, 2, nullptr}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(set(model.tensor({2}), {0, 2, scales.data()}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(set(filter, {0, 2, scales.data()}), ANEURALNETWORKS_NO_ERROR);
}

TEST(Model, RefusesABadOperationAndCarriesOn) {
  Model model;
  const uint32_t in = model.tensor({2});
  const uint32_t out = model.tensor({2});
  EXPECT_EQ(model.try_operation(-1, {in}, {out}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.try_operation(9999, {in}, {out}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_NEG, {7}, {out}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_NEG, {in, in}, {out}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.try_operation(ANEURALNETWORKS_LOGICAL_NOT, {in}, {out}),
            ANEURALNETWORKS_BAD_DATA);
  model.operation(ANEURALNETWORKS_NEG, {in}, {out});
  model.finish({in}, {out});
  EXPECT_THAT(run(model, {1, -2}), ElementsAre(-1, 2));
}

TEST(Model, GivesAnOperandOneRole) {
  Offset model(2);
  EXPECT_EQ(model.identify({0, 0}, {3}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.identify({0, 1}, {0}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.identify({0, 2}, {3}), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(model.identify({0, 1}, {4}), ANEURALNETWORKS_BAD_DATA);
  model.finish({0, 1}, {3});
}

TEST(Model, NeedsAnOperationButNoInput) {
  Model model;
  const float value = 1;
  const uint32_t constant = model.tensor({1});
  const uint32_t result = model.tensor({1});
  EXPECT_OK(Model_setOperandValue(model, constant, &value, sizeof value));
  model.operation(ANEURALNETWORKS_NEG, {constant}, {result});
  EXPECT_OK(Model_identifyInputsAndOutputs(model, 0, &result, 1, &result));
  EXPECT_OK(Model_finish(model));
  float negated = 0;
  const Execution execution{Compilation(model)};
  EXPECT_OK(Execution_setOutput(execution, 0, nullptr, &negated, sizeof negated));
  EXPECT_OK(Execution_compute(execution));
  EXPECT_EQ(negated, -1);

  EXPECT_CODE(Model_finish(Model()), BAD_DATA);
}

TEST(Model, TakesOperationsInAnyOrderButNoCycle) {
  for (const bool cycle : {false, true}) {
    Model model;
    for (int operand = 0; operand < 4; ++operand) model.tensor({2});
    model.operation(ANEURALNETWORKS_NEG, {2}, {3});
    model.operation(ANEURALNETWORKS_FLOOR, {cycle ? 2U : 0U}, {1});
    model.operation(ANEURALNETWORKS_ABS, {1}, {2});
    EXPECT_EQ(model.try_finish({0}, {3}),
              cycle ? ANEURALNETWORKS_BAD_DATA : ANEURALNETWORKS_NO_ERROR);
    if (cycle) continue;
    EXPECT_THAT(run(model, {1.5, -1.5}), ElementsAre(-1, -2));
  }
}

TEST(Model, CannotChangeAfterFinishEvenIfThatFailed) {
  Negation valid;
  Offset invalid(2);
  EXPECT_EQ(invalid.try_finish({0}, {3}), ANEURALNETWORKS_BAD_DATA);
  const ANeuralNetworksOperandType scalar{ANEURALNETWORKS_INT32};
  for (Model* model : std::vector<Model*>{&valid, &invalid}) {
    EXPECT_CODE(Model_addOperand(*model, &scalar), BAD_STATE);
    EXPECT_CODE(Model_setOperandValue(*model, 0, nullptr, 0), BAD_STATE);
    EXPECT_CODE(Model_relaxComputationFloat32toFloat16(*model, true), BAD_STATE);
    EXPECT_CODE(Model_finish(*model), BAD_STATE);
    EXPECT_EQ(model->try_operation(ANEURALNETWORKS_NEG, {0}, {1}), ANEURALNETWORKS_BAD_STATE);
    EXPECT_EQ(model->identify({0}, {1}), ANEURALNETWORKS_BAD_STATE);
  }
  UnfinishedCompilation compilation;
  EXPECT_CODE(Compilation_create(invalid, compilation.out()), BAD_STATE);
}

// Copied once for each reference, the innermost model would be there 2^30 times.
TEST(Model, SharesAModelThatIsReferredToTwice) {
  std::vector<std::unique_ptr<Model>> models;
  models.push_back(std::make_unique<Negation>());
  for (int depth = 0; depth < 30; ++depth) {
    const Model& inner = *models.back();
    Model& outer = *models.emplace_back(std::make_unique<Model>());
    const uint32_t in = outer.tensor({2});
    const uint32_t out = outer.tensor({2});
    const uint32_t flag = outer.operand(ANEURALNETWORKS_TENSOR_BOOL8, {1});
    const bool yes = true;
    EXPECT_OK(Model_setOperandValue(outer, flag, &yes, 1));
    outer.operation(ANEURALNETWORKS_IF, {flag, outer.reference(inner), outer.reference(inner), in},
                    {out});
    outer.finish({in}, {out});
  }
  EXPECT_THAT(run(*models.back(), {1, 2}), ElementsAre(-1, -2));
}

TEST(Compilation, TakesSettingsUntilItIsFinished) {
  UnfinishedCompilation compilation;
  const std::vector<uint8_t> token(ANEURALNETWORKS_BYTE_SIZE_OF_CACHE_TOKEN);
  uint32_t bytes = 0;
  EXPECT_CODE(Compilation_create(Model(), compilation.out()), BAD_STATE);
  EXPECT_OK(Compilation_create(Negation(), compilation.out()));
  EXPECT_OK(Compilation_setPreference(compilation, ANEURALNETWORKS_PREFER_LOW_POWER));
  EXPECT_OK(Compilation_setPriority(compilation, ANEURALNETWORKS_PRIORITY_HIGH));
  EXPECT_OK(Compilation_setCaching(compilation, ".", token.data()));
  EXPECT_CODE(Compilation_setPreference(compilation, 3), BAD_DATA);
  EXPECT_CODE(Compilation_setPriority(compilation, 0), BAD_DATA);
  EXPECT_CODE(Compilation_setTimeout(compilation, 1), BAD_DATA);
  EXPECT_CODE(Compilation_setCaching(compilation, ".", nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Compilation_getPreferredMemoryPaddingForInput(compilation, 0, &bytes), BAD_STATE);
  Burst burst;
  Owned<ANeuralNetworksExecution, ANeuralNetworksExecution_free> execution;
  EXPECT_CODE(Burst_create(compilation, burst.out()), BAD_STATE);
  EXPECT_CODE(Execution_create(compilation, execution.out()), BAD_STATE);

  EXPECT_OK(Compilation_finish(compilation));
  EXPECT_CODE(Compilation_finish(compilation), BAD_STATE);
  EXPECT_CODE(Compilation_setPreference(compilation, 0), BAD_STATE);
  EXPECT_CODE(Compilation_setPriority(compilation, ANEURALNETWORKS_PRIORITY_LOW), BAD_STATE);
  EXPECT_CODE(Compilation_setCaching(compilation, ".", token.data()), BAD_STATE);
  EXPECT_CODE(Compilation_getPreferredMemoryAlignmentForOutput(compilation, 1, &bytes), BAD_DATA);
  EXPECT_OK(Compilation_getPreferredMemoryAlignmentForOutput(compilation, 0, &bytes));
  EXPECT_EQ(std::popcount(bytes), 1);
}

}  // namespace
}  // namespace nnapi_test
