// The light fast kernels against the oracle, on each instruction set, and the memory that they use.
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "kernels/executor.h"
#include "kernels/packed_weights.h"
#include "kernels/vectors/instruction_set.h"
#include "model/testing.h"
#include "validator/validator.h"

namespace nnconform::test::light_kernels {
namespace {

constexpr OperandType kI64 = OperandType::TensorInt64;
const Values special = {NAN, INFINITY, -INFINITY, -0.0, 0, 1e-42, -3e38, 3e38, 1, -1, 4, -90};

class OnnxGraph : public CaseBuilder {
 public:
  OnnxGraph() : CaseBuilder(kOnnx) {}

  // `some` stand in the first places.
  int drawn(const Extents& shape, const Values& some = {}, OperandType type = kF32) {
    Values values(element_count(shape));
    for (double& value : values) value = engine_() * (12.0 / std::minstd_rand::max()) - 6;
    std::ranges::copy(some, values.begin());
    return input(type, shape, values);
  }

  int ints(const Values& values) { return constant(kI64, {std::ssize(values)}, values); }

  // The last inputs are the attributes. The result is a temporary, unless `finish` is given it.
  int node(const std::string& op, std::vector<int> inputs,
           std::vector<std::string> attributes = {}) {
    const int result = temporary(operand(inputs.front()).type, {});
    operand(result).shape.reset();
    operation(op, std::move(inputs), {result});
    built().graph().operations.back().attributes = std::move(attributes);
    return result;
  }

  int axis(double value) { return constant(OperandType::Int64, {}, {value}); }

  const Case& finish(int result) {
    operand(result).lifetime = Lifetime::Output;
    built().graph().outputs.push_back(result);
    const Validation validation = validate(built().model);
    EXPECT_TRUE(validation.valid()) << to_string(validation.diagnostics);
    return built();
  }

 private:
  std::minstd_rand engine_;
};

void expect_values(const Values& found, const Values& exact, double roundings, double least_size) {
  ASSERT_EQ(found.size(), exact.size());
  for (size_t i = 0; i < exact.size(); ++i) {
    const double allowed = roundings * 0x1p-24 * std::max(std::abs(exact[i]), least_size);
    const bool agrees = std::isnan(exact[i])   ? std::isnan(found[i])
                        : found[i] == exact[i] ? std::signbit(found[i]) == std::signbit(exact[i])
                                               : std::abs(found[i] - exact[i]) <= allowed;
    ASSERT_TRUE(agrees) << "element " << i << " is " << found[i] << ", expected " << exact[i];
  }
}

// The last output is within that many roundings of the oracle's, or of `least_size`.
void expect_agreement(const Case& test, int64_t fast_kernels, double roundings = 0,
                      double least_size = 1e-30) {
  SCOPED_TRACE(test.graph().operations.back().op);
  const OperandType type = test.graph().operands[test.graph().outputs.back()].type;
  const Execution exact = execute(test.model, inputs_of(test));
  ASSERT_TRUE(exact.succeeded()) << to_string(exact.diagnostics);
  for (auto set = static_cast<int>(fast::InstructionSet::Baseline);
       set <= static_cast<int>(fast::widest_instruction_set()); ++set) {
    fast::use_instruction_set(static_cast<fast::InstructionSet>(set));
    SCOPED_TRACE(fast::name_of(fast::instruction_set()));
    const Execution found = execute(test.model, inputs_of(test), {Precision::Fast});
    EXPECT_EQ(found.fast_kernels_run, fast_kernels);
    EXPECT_EQ(found.outputs.at(0).shape, exact.outputs.at(0).shape);
    expect_values(unpack(type, found.outputs.back().data), unpack(type, exact.outputs.back().data),
                  roundings, least_size);
  }
}

TEST(FastPointwise, ArithmeticIsExactUnderEveryBroadcast) {
  for (const char* op : {"Add", "Sub", "Mul", "Div", "Sum"}) {
    for (const Extents& shape : {Extents{3, 5, 37}, {37}, {5, 1}, {3, 1, 1}, {2, 1, 1, 37}, {}}) {
      for (const bool swapped : {false, true}) {
        OnnxGraph g;
        const int a = g.drawn({3, 5, 37}, special);
        const int b = g.drawn(shape, element_count(shape) > 12 ? special : Values());
        expect_agreement(g.finish(g.node(op, {swapped ? b : a, swapped ? a : b})), 1);
      }
    }
  }
}

TEST(FastPointwise, OnlyASquareIsAProduct) {
  for (const double exponent : {2, 3}) {
    OnnxGraph g;
    const int power = g.node("Pow", {g.drawn({41}, special), g.constant(kF32, {1, 1}, {exponent})});
    expect_agreement(g.finish(power), exponent == 2 ? 1 : 0);
  }
}

TEST(FastPointwise, FunctionsAreWithinAFewRoundings) {
  for (const auto& [op, roundings] : {std::pair("Relu", 0), {"Erf", 4}, {"Sigmoid", 6}}) {
    OnnxGraph g;
    expect_agreement(g.finish(g.node(op, {g.drawn({5003}, special)})), 1, roundings);
  }
}

TEST(FastPointwise, SoftmaxTakesMasksAndPassesOnWhatIsNotFinite) {
  for (const Values& start :
       {Values{-INFINITY, -3e38}, {1, NAN}, {NAN}, {1, INFINITY}, {500, 499}}) {
    for (const int64_t length : {2, 16, 53}) {
      OnnxGraph g;
      expect_agreement(g.finish(g.node("Softmax", {g.drawn({3, length}, start)})), 1, 24);
    }
  }
  OnnxGraph g;
  expect_agreement(g.finish(g.node("Softmax", {g.drawn({3, 5}), g.axis(0)}, {"axis"})), 0, 24);
}

TEST(FastPointwise, MeansAreFastAlongTheLastAxes) {
  for (const auto& [axes, is_fast] :
       {std::pair(Values{-1}, 1), {{2, 3}, 1}, {{1, 2, 3}, 1}, {{0, 3}, 0}, {{2}, 0}}) {
    OnnxGraph g;
    const int mean = g.node("ReduceMean", {g.drawn({2, 1, 7, 11}, {INFINITY}), g.ints(axes)});
    expect_agreement(g.finish(mean), is_fast, 4, 6);
  }
  OnnxGraph g;
  expect_agreement(g.finish(g.node("GlobalAveragePool", {g.drawn({2, 3, 7, 11}, {NAN})})), 1, 4, 6);
}

TEST(FastPointwise, BatchNormalizationLeavesAVanishingVarianceToThePlainKernel) {
  for (const double variance : {0.5, -1e-5}) {
    OnnxGraph g;
    const int y = g.node("BatchNormalization", {g.drawn({2, 3, 19}), g.drawn({3}), g.drawn({3}),
                                                g.drawn({3}), g.drawn({3}, {2, variance, 3})});
    expect_agreement(g.finish(y), variance > 0 ? 1 : 0, 6, 6);
  }
}

TEST(FastMovement, MovesElementsOfEveryWidth) {
  for (const OperandType type : {kF32, kF16, kI64}) {
    OnnxGraph g;
    const auto order = [&](const Values& axes) {
      return g.constant(OperandType::ListInt64, {3}, axes);
    };
    int x = g.node("Transpose", {g.drawn({2, 3, 5}, {}, type), order({1, 0, 2})}, {"perm"});
    x = g.node("Concat", {x, g.drawn({3, 0, 5}, {}, type), g.drawn({3, 4, 5}, {}, type), g.axis(1)},
               {"axis"});
    x = g.node("Gather", {x, g.constant(kI32, {2, 2}, {5, -6, 2, 2}), g.axis(1)}, {"axis"});
    x = g.node("Reshape", {x, g.ints({3, 4, 5})});
    x = g.node("Transpose", {x, order({2, 0, 1})}, {"perm"});
    const int omitted = g.temporary(kF32, {});
    g.operand(omitted).lifetime = Lifetime::Omitted;
    x = g.node("Resize", {x, omitted, g.constant(kF32, {3}, {0.5, 2, 2.5})});
    expect_agreement(g.finish(x), 6);
  }
}

// Whether a fast or a plain kernel made it, a value outlives its own last use while it is shared.
TEST(FastMovement, ASharedValueOutlivesItsSource) {
  for (const char* source : {"Relu", "Neg"}) {
    OnnxGraph g;
    const int x = g.drawn({4, 300});
    const int shared = g.node("Identity", {g.node("Flatten", {g.node(source, {x})})});
    const int later = g.node("Abs", {g.node("Mul", {x, x})});
    const int sum = g.node("Add", {g.node("Identity", {later}), shared});
    expect_agreement(g.finish(g.node("Identity", {sum})), source == std::string("Relu") ? 7 : 6);
  }
}

TEST(FastConstants, AreWorkedOutOnce) {
  OnnxGraph g;
  const int early = g.node("Relu", {g.constant(kF32, {3}, {-1, 2, 3})});
  const int sum = g.node("Add", {g.input(kF32, {3}, {10, 20, 30}), early});
  const Case& test = g.finish(g.node("Mul", {sum, g.node("Neg", {g.node("Identity", {early})})}));
  const auto packed = pack_weights(test.model);
  for (int run = 0; run < 2; ++run) {
    const Execution done = execute(test.model, inputs_of(test),
                                   {.precision = Precision::Fast, .packed = packed.get()});
    EXPECT_EQ(done.fast_kernels_run, 2);
    EXPECT_THAT(unpack(kF32, done.outputs.at(0).data), testing::ElementsAre(0, -44, -99));
  }
}

TEST(FastConstants, ThatBreakARuleAreRefusedByEachExecution) {
  OnnxGraph g;
  const int picked =
      g.node("Gather", {g.constant(kF32, {2}, {1, 2}), g.node("Neg", {g.ints({-7})})});
  const Case& test = g.finish(g.node("Add", {g.drawn({1}), picked}));
  const auto packed = pack_weights(test.model);
  const Execution done =
      execute(test.model, inputs_of(test), {.precision = Precision::Fast, .packed = packed.get()});
  EXPECT_THAT(to_string(done.diagnostics), testing::HasSubstr("operation 1 (Gather)"));
}

}  // namespace
}  // namespace nnconform::test::light_kernels
