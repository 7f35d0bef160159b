#include "validator/infer_types.h"

#include <gmock/gmock.h>

#include "validator/validator.h"

namespace nnconform::test {
namespace {

using Cause = UncheckedOperation::Cause;

// A model as a reader gives it, with no types on what its operations make.
struct Untyped {
  int add(Operand operand, Typing typing = Typing::Known) {
    const auto index = static_cast<int>(typings[current].size());
    if (operand.lifetime == Lifetime::Input) graph().inputs.push_back(index);
    graph().operands.push_back(std::move(operand));
    typings[current].push_back(typing);
    return index;
  }

  int input(OperandType type, Typing typing = Typing::Known) {
    return add({.type = type, .shape = std::nullopt, .lifetime = Lifetime::Input}, typing);
  }

  int run(std::string op, std::vector<int> inputs, std::vector<std::string> attributes = {},
          int captures = 0) {
    const int output = add({.shape = std::nullopt}, Typing::Missing);
    graph().operations.push_back(
        {std::move(op), std::move(inputs), {output}, std::move(attributes), captures});
    return output;
  }

  Graph& graph() { return model.graphs[current]; }
  std::vector<UncheckedOperation> infer() { return infer_types(model, typings); }

  std::optional<OperandType> type(int index) {
    if (typings[current][index] != Typing::Known) return std::nullopt;
    return graph().operands[index].type;
  }

  Model model{{Graph()}, false, &kOnnx};
  Typings typings{1};
  int current = 0;
};

TEST(InferTypes, FollowsRowsAndNarrowsThemByChecks) {
  Untyped file;
  const int x = file.input(OperandType::TensorFloat16);
  const int sum = file.run("Add", {x, x});
  const int omitted =
      file.add({.shape = std::nullopt, .lifetime = Lifetime::Omitted}, Typing::Missing);
  const int by_default = file.run("QuantizeLinear", {sum, x, omitted});
  const int number = file.add({.type = OperandType::Int64,
                               .lifetime = Lifetime::Constant,
                               .data = pack(OperandType::Int64, std::vector{22.0})});
  const int stated = file.run("QuantizeLinear", {sum, x, number}, {"output_dtype"});
  EXPECT_THAT(file.infer(), testing::IsEmpty());
  EXPECT_EQ(file.type(sum), OperandType::TensorFloat16);
  EXPECT_EQ(file.type(by_default), OperandType::TensorUint8);
  EXPECT_EQ(file.type(omitted), OperandType::TensorUint8);
  EXPECT_EQ(file.type(stated), OperandType::TensorInt4);
  EXPECT_EQ(to_string(validate(file.model).diagnostics), "");
}

TEST(InferTypes, GivesAnEmptyListItsSlotsType) {
  Untyped file;
  const int x = file.input(OperandType::TensorFloat32);
  const int empty = file.add(
      {.type = OperandType::ListFloat32, .shape = Extents{0}, .lifetime = Lifetime::Constant},
      Typing::Missing);
  file.run("Conv", {x, x, empty}, {"strides"});
  file.infer();
  EXPECT_EQ(file.type(empty), OperandType::ListInt64);
}

TEST(InferTypes, PassesTypesThroughSubgraphs) {
  Untyped file;
  file.model.graphs.resize(2);
  file.typings.resize(2);
  file.current = 1;
  const int captured = file.input(OperandType::TensorFloat32, Typing::Missing);
  file.graph().outputs = {file.run("Add", {captured, captured})};
  file.graph().operands.back().lifetime = Lifetime::Output;
  file.current = 0;
  const int x = file.input(OperandType::TensorInt64);
  const int branch =
      file.add({.type = OperandType::Subgraph, .lifetime = Lifetime::Subgraph, .graph = 1});
  const int result =
      file.run("If", {file.input(OperandType::TensorBool), file.run("Add", {x, x}), branch, branch},
               {"then_branch", "else_branch"}, 1);
  EXPECT_THAT(file.infer(), testing::IsEmpty());
  EXPECT_EQ(file.type(result), OperandType::TensorInt64);
  EXPECT_EQ(to_string(validate(file.model).diagnostics), "");
}

TEST(InferTypes, ListsWhatCannotBeChecked) {
  Untyped file;
  const int x = file.input(OperandType::TensorInt8);
  const int unknown = file.run("NoSuchOp", {x});
  const int still_unknown = file.run("Add", {unknown, unknown});
  const int known = file.run("Add", {still_unknown, x});
  file.run("Add", {known, known});
  file.run("Softmax", {file.input(OperandType::TensorFloat32, Typing::OutOfScope)});
  EXPECT_EQ(file.infer(), (std::vector<UncheckedOperation>{{0, 0, Cause::NoSpec},
                                                           {0, 1, Cause::UntypedInput},
                                                           {0, 2, Cause::UntypedInput},
                                                           {0, 4, Cause::OutOfScope}}));
  EXPECT_EQ(file.type(still_unknown), std::nullopt);
  EXPECT_EQ(file.type(known), OperandType::TensorInt8);
}

TEST(InferTypes, LeavesMistakesToTheValidator) {
  Untyped file;
  const int x = file.input(OperandType::TensorInt8);
  file.run("Add", {x, file.input(OperandType::TensorInt64)});
  file.run("Add", {x});
  EXPECT_THAT(file.infer(), testing::IsEmpty());
  EXPECT_EQ(validate(file.model).diagnostics.size(), 2);
}

TEST(InferTypes, InfersNothingInAMiswiredModel) {
  Untyped file;
  const int result = file.run("Add", {file.input(OperandType::TensorInt8), 99});
  EXPECT_EQ(file.infer(), (std::vector<UncheckedOperation>{{0, 0, Cause::UntypedOutput}}));
  EXPECT_EQ(file.type(result), std::nullopt);
}

}  // namespace
}  // namespace nnconform::test
