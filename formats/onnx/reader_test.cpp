#include "formats/onnx/testing.h"

namespace nnconform::test::proto {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Each operation as "Op(inputs | captures | attributes)>outputs", by the operands' names.
Names listing(const NamedModel& file, int index = 0) {
  const auto names = [&](std::span<const int> operands) {
    std::string text;
    for (const int operand : operands) text += file.names[index].operands[operand].name + ",";
    return text.substr(0, text.size() - 1);
  };
  Names lines;
  for (const Operation& op : file.model.graphs[index].operations) {
    lines.push_back(op.op + "(" + names(op.positional()) + "|" + names(op.captured()) + "|" +
                    names(op.attribute_operands()) + ")>" + names(op.outputs));
  }
  return lines;
}

Numbers input_values(const Graph& graph, int operation, int input) {
  const Operand& operand = graph.operands[graph.operations[operation].inputs[input]];
  return unpack(operand.type, operand.data);
}

std::string branch(const std::string& name, const Names& nodes, const std::string& output) {
  return attribute(name, 5, field(6, graph({}, nodes, {output})));
}

std::string nested_model() {
  const std::string inner =
      node("If", {"x"}, {"t"}, branch("then_branch", {node("Add", {"y", "y"}, {"u"})}, "u"));
  return model(graph({"x", "y", "z"},
                     {node("If", {"x"}, {"r"},
                           branch("then_branch", {inner}, "t") + branch("else_branch", {}, "z"))},
                     {"r"}));
}

TEST(OnnxReader, ReadsEachSpellingOfAnUnknownExtent) {
  const NamedModel file = read(model(
      field(11, value("x", 7, {field(2, "batch"), field(1, -1), "", field(2, "?"), field(1, 3)}))));
  EXPECT_EQ(file.model.graphs[0].operands[0].shape, (Extents{-1, -1, -1, -1, 3}));
  EXPECT_EQ(file.model.graphs[0].operands[0].type, OperandType::TensorInt64);
  EXPECT_THAT(file.model.graphs[0].operands[0].symbols, ElementsAre("batch", "", "", "", ""));
}

TEST(OnnxReader, MakesConstantsOfInitializersAndConstantNodes) {
  const std::string sparse = field(1, tensor("s", 7, {2}, field(7, "\5\6"))) +
                             field(2, tensor("", 7, {2, 2}, fields(7, Extents{0, 1, 1, 0}))) +
                             fields(3, Extents{2, 2});
  const NamedModel file = read(model(
      graph({},
            {node("Constant", {}, {"c"}, attribute("value_ints", 7, field(8, "\1\2"))),
             node("Sum", {"w", "s", "c"}, {"y"})},
            {"y"}) +
      field(5, tensor("w", 7, {}, field(7, 9))) + field(11, value("w", 7)) + field(15, sparse)));
  const Graph& main = file.model.graphs[0];
  EXPECT_THAT(listing(file), ElementsAre("Sum(w,s,c||)>y"));
  EXPECT_TRUE(main.inputs.empty());
  EXPECT_EQ(input_values(main, 0, 0), Numbers{9});
  EXPECT_EQ(input_values(main, 0, 1), (Numbers{0, 5, 6, 0}));
  EXPECT_EQ(input_values(main, 0, 2), (Numbers{1, 2}));
  EXPECT_EQ(main.operands[main.operations[0].inputs[2]].type, OperandType::TensorInt64);
  EXPECT_EQ(file.typings[0][main.outputs[0]], Typing::Missing);
}

TEST(OnnxReader, CopiesOutputsThatAreNotItsOwn) {
  const NamedModel file =
      read(model(graph({"x"}, {node("Op", {"", "x"}, {"", "y", ""})}, {"y", "x", "y"})));
  EXPECT_THAT(listing(file), ElementsAre("Op(,x||)>,y", "Identity(x||)>x", "Identity(y||)>y"));
  EXPECT_TRUE(file.names[0].operations[1].inserted);
  const Graph& main = file.model.graphs[0];
  EXPECT_EQ(main.operands[main.operations[0].inputs[0]].lifetime, Lifetime::Omitted);
  EXPECT_EQ(main.operations[1].version, 21);
}

TEST(OnnxReader, GivesEveryBranchAllCaptures) {
  const NamedModel file = read(nested_model());
  EXPECT_THAT(listing(file), ElementsAre("If(x|x,y,z|then_branch,else_branch)>r"));
  EXPECT_THAT(listing(file, 1), ElementsAre("If(x|y|then_branch)>t"));
  EXPECT_THAT(listing(file, 3), ElementsAre("Identity(z||)>z"));
  for (const int index : {1, 3}) {
    Names inputs;
    for (const int input : file.model.graphs[index].inputs)
      inputs.push_back(file.names[index].operands[input].name);
    EXPECT_THAT(inputs, ElementsAre("x", "y", "z"));
  }
}

TEST(OnnxReader, InlinesFunctions) {
  const std::string functions =
      function(
          "F",
          {node("Softmax", {"a", "b"}, {"c"},
                attribute("axis", 2, field(21, "k")) + attribute("other", 2, field(21, "unset")))},
          field(11, field(1, "k") + field(3, 4)) + field(9, opset("ai.onnx", 13))) +
      function("F",
               {node("Constant", {}, {"w"},
                     attribute("value", 4, field(5, tensor("", 7, {}, field(7, 1))))),
                node("F", {"a"}, {"t"}), node("Add", {"t", "w"}, {"c"})},
               field(13, "plus"));
  const NamedModel file = read(model(
      graph({"x"},
            {node("F", {"x"}, {"p"}, attribute("k", 2, field(3, 7))),
             node("F", {"p"}, {"q"}, field(8, "plus")), node("F", {"q"}, {"r"}, field(8, "plus"))},
            {"r"}),
      functions));
  const Graph& main = file.model.graphs[0];
  ASSERT_EQ(main.operations.size(), 5);
  EXPECT_EQ(listing(file)[0], "Softmax(x,||axis)>p");
  EXPECT_EQ(listing(file)[1], "Softmax(p,||axis)>q/t");
  EXPECT_EQ(input_values(main, 0, 2), Numbers{7});
  EXPECT_EQ(input_values(main, 1, 2), Numbers{4});
  EXPECT_EQ(main.operations[1].version, 13);
  EXPECT_EQ(main.operations[2].version, 21);
  EXPECT_EQ(main.operations[2].inputs[1], main.operations[4].inputs[1]);
}

TEST(OnnxReader, ResolvesAGraphArgumentWhereItIsWritten) {
  const NamedModel file = read(model(
      graph({"x", "a"}, {node("F", {"x"}, {"y"}, branch("g", {}, "a"))}, {"y"}),
      function("F", {node("If", {"a"}, {"c"}, attribute("then_branch", 5, field(21, "g")))})));
  EXPECT_THAT(listing(file), ElementsAre("If(x|a|then_branch)>y"));
}

TEST(OnnxReader, MarksWhatIsOutOfScope) {
  const NamedModel file =
      read(model(graph({},
                       {node("Constant", {}, {"text"}, attribute("value_string", 3, field(4, "a"))),
                        node("Op", {"list", "text"}, {"y"}, field(7, "vendor"))},
                       {"y"}) +
                     field(11, field(1, "list") + field(2, field(4, ""))),
                 field(8, opset("vendor", 3))));
  const Operation& custom = file.model.graphs[0].operations.at(1);
  EXPECT_EQ(custom.domain, "vendor");
  EXPECT_EQ(custom.version, 3);
  for (const int input : custom.inputs) EXPECT_EQ(file.typings[0][input], Typing::OutOfScope);
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("'list' is a sequence"),
                                      HasSubstr("'text' is a tensor of strings")));
}

TEST(OnnxReader, NamesTheRuleThatAFileBreaks) {
  const std::pair<std::string, std::string> files[] = {
      {model(graph({"x"}, {node("A", {"t"}, {"y"}), node("B", {"x"}, {"t"})}, {"y"})),
       "node 'y' of type 'A': reads 't' before node 't' of type 'B'"},
      {model(graph({}, {node("A", {"no\nsuch"}, {"y"})}, {"y"})), "'no?such' is no input"},
      {model(graph({"x"}, {node("A", {}, {"x"})}, {})), "already defined"},
      {model(graph({}, {node("A", {}, {"y"}, field(7, "vendor"))}, {})), "'vendor' is not in"},
      {model(graph({"w"}, {}, {}) + field(5, tensor("w", 7, {}, field(7, 1)))),
       "declared as float32, but is int64"},
      {model(graph({}, {node("F", {}, {"y"})}, {}),
             function("F", {node("G", {}, {"c"})}) + function("G", {node("F", {}, {"c"})})),
       "calls itself"},
      {model(field(15, field(1, tensor("s", 7, {1}, field(7, 1))) +
                           field(2, tensor("", 7, {1}, field(7, 2))) + field(3, 2))),
       "outside the shape"},
  };
  for (const auto& file : files)
    EXPECT_THAT([&] { read(file.first); }, fails_with<InvalidOnnx>(file.second));
}

TEST(OnnxReader, KeepsToItsLimits) {
  std::string deep = node("A", {}, {});
  for (int level = 0; level < 100; ++level)
    deep = node("If", {}, {}, attribute("g", 5, field(6, graph({}, {deep}, {}))));
  EXPECT_THAT([&] { read(model(graph({}, {deep}, {}))); }, fails_with("nested more than 64"));

  std::string doubling = function("F0", {});
  for (int level = 1; level < 60; ++level) {
    const std::string call =
        node("F" + std::to_string(level - 1), {}, {}, field(3, std::string(100, 'n')));
    doubling += function("F" + std::to_string(level), {call, call});
  }
  EXPECT_THAT([&] { read(model(graph({}, {node("F59", {}, {})}, {}), doubling)); },
              fails_with("more memory"));
  EXPECT_THAT(
      [&] {
        read(model(field(15, field(1, tensor("s", 1, {0}, "")) + field(3, int64_t{1} << 40))));
      },
      fails_with("more memory"));
}

TEST(OnnxReader, RefusesTruncatedAndForeignFiles) {
  const std::string whole = nested_model();
  for (size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT([&] { read(whole.substr(0, size)); }, fails_with("truncated"));
  }
  const ScratchFolder folder;
  EXPECT_THAT([&] { read_onnx(folder.write("m.onnx", "version https://git-lfs")); },
              fails_with("m.onnx: is truncated or damaged, or is not an ONNX model"));
}

}  // namespace
}  // namespace nnconform::test::proto
