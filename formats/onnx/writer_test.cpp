#include "formats/onnx/writer.h"

#include "formats/onnx/testing.h"

namespace nnconform::test::proto {
namespace {

// Operand 0 is its input, and operand 1 its output.
Model one_operation(int version = 13, OperandType type = OperandType::TensorFloat32) {
  const Graph main{
      {{.type = type, .shape = Extents{kUnknownExtent, 0, 2}, .lifetime = Lifetime::Input},
       {.type = type, .shape = std::nullopt, .lifetime = Lifetime::Output}},
      {{.op = "Op", .inputs = {0}, .outputs = {1}, .version = version}},
      {0},
      {1}};
  return {{main}, false, &kOnnx};
}

void add_input(Graph& graph, Operand operand, const std::string& attribute = "") {
  graph.operations[0].inputs.push_back(static_cast<int>(graph.operands.size()));
  graph.operands.push_back(std::move(operand));
  if (!attribute.empty()) graph.operations[0].attributes.push_back(attribute);
}

Operand constant_of(OperandType type, Extents shape, Bytes data) {
  return {.type = type,
          .shape = std::move(shape),
          .lifetime = Lifetime::Constant,
          .data = std::move(data)};
}

Operand graph_operand(int index) {
  return {.type = OperandType::Subgraph, .lifetime = Lifetime::Subgraph, .graph = index};
}

TEST(OnnxWriter, KeepsOperandsAndAttributes) {
  using enum OperandType;
  Model written = one_operation();
  Graph& main = written.graphs[0];
  add_input(main, {.shape = std::nullopt, .lifetime = Lifetime::Omitted});
  add_input(main, constant_of(TensorInt4, {3}, pack(TensorInt4, Numbers{-8, 7, 1})));
  add_input(main, constant_of(Int64, {}, pack(Int64, Numbers{-3})), "int");
  add_input(main, constant_of(Float32, {}, pack(Float32, Numbers{0.5})), "float");
  add_input(main, constant_of(String, {}, Bytes(1)), "string");
  add_input(main, constant_of(ListInt64, {2}, pack(Int64, Numbers{0, 1})), "ints");
  add_input(main, constant_of(ListFloat32, {0}, {}), "floats");
  add_input(main,
            constant_of(ListString, {2}, pack_strings(std::vector<std::string_view>{"a", "bc"})),
            "strings");
  add_input(main, constant_of(TensorFloat16, {}, pack(TensorFloat16, Numbers{2})), "tensor");

  const NamedModel file = read_onnx(write_onnx(written));
  const Graph& found = file.model.graphs[0];
  EXPECT_EQ(found.operations[0].attributes, main.operations[0].attributes);
  EXPECT_EQ(found.operations[0].version, 13);
  ASSERT_EQ(found.operations[0].inputs.size(), main.operations[0].inputs.size());
  for (size_t i = 0; i < main.operations[0].inputs.size(); ++i) {
    const Operand& a = main.operands[main.operations[0].inputs[i]];
    const Operand& b = found.operands[found.operations[0].inputs[i]];
    EXPECT_TRUE(a.type == b.type && a.shape == b.shape && a.lifetime == b.lifetime &&
                a.data == b.data)
        << i;
  }
  EXPECT_EQ(found.operands[found.outputs[0]].shape, std::nullopt);
  EXPECT_EQ(file.names[0].operands[found.inputs[0]].name, "input_0");
  EXPECT_EQ(file.names[0].operands[found.outputs[0]].name, "output_0");
}

TEST(OnnxWriter, StatesTheLowestIrVersion) {
  const auto ir_version = [](const Model& written) {
    return read_onnx(write_onnx(written)).ir_version;
  };
  EXPECT_EQ(ir_version(one_operation(7)), 4);
  EXPECT_EQ(ir_version(one_operation(13)), 7);
  EXPECT_EQ(ir_version(one_operation(13, OperandType::TensorInt4)), 10);
  EXPECT_EQ(ir_version(one_operation(27)), 13);
  EXPECT_EQ(ir_version(one_operation(0)), 14);
}

TEST(OnnxWriter, WritesASharedSubgraphTwiceWithItsCaptures) {
  Model written = one_operation();
  written.graphs.push_back(written.graphs[0]);
  written.graphs[0].operations[0].captures = 1;
  add_input(written.graphs[0], graph_operand(1), "then_branch");
  add_input(written.graphs[0], graph_operand(1), "else_branch");
  const NamedModel file = read_onnx(write_onnx(written));
  ASSERT_EQ(file.model.graphs.size(), 3);
  EXPECT_EQ(file.model.graphs[0].operations[0].captures, 1);
  for (const int index : {1, 2}) {
    const Graph& subgraph = file.model.graphs[index];
    EXPECT_EQ(file.names[index].operands[subgraph.operations[0].inputs[0]].name, "input_0");
    EXPECT_EQ(file.names[index].operands[subgraph.outputs[0]].name,
              "graph_" + std::to_string(index) + "_output_0");
  }
}

TEST(OnnxWriter, DeclaresNoPlaceholder) {
  const NamedModel first =
      read(model(graph({"x"}, {node("A", {"x"}, {"t"}), node("B", {"t"}, {"y"})}, {"y"})));
  EXPECT_EQ(read_onnx(write_onnx(first.model, first.typings)).typings, first.typings);
}

TEST(OnnxWriter, RefusesWhatOnnxCannotSay) {
  const std::pair<void (*)(Model&), std::string> edits[] = {
      {[](Model& m) { m.op_set = &kNnapi; }, "cannot be written as ONNX"},
      {[](Model& m) { m.graphs[0].operands[0].type = OperandType::Int64; },
       "operand 0: ONNX has no tensor"},
      {[](Model& m) { m.graphs[0].operands[0].scale = 1; }, "no scale"},
      {[](Model& m) { m.graphs[0].operations[0].inputs = {9}; }, "names operand 9"},
      {[](Model& m) {
         m.graphs[0].outputs = {1, 1};
       },
       "each output once"},
      {[](Model& m) { m.graphs[0].operations[0].attributes = {"axis"}; },
       "'axis': must be a constant"},
      {[](Model& m) { m.graphs[0].operations.push_back({.op = "Op", .version = 14}); },
       "one version"},
      {[](Model& m) { add_input(m.graphs[0], constant_of(OperandType::Int64, {}, {}), "a"); },
       "does not fit"},
      {[](Model& m) {
         add_input(m.graphs[0], graph_operand(1), "g");
         m.graphs.push_back(m.graphs[0]);
       },
       "nested more than"},
  };
  for (const auto& [edit, message] : edits) {
    Model written = one_operation();
    edit(written);
    EXPECT_THAT([&] { write_onnx(written); }, fails_with(message));
  }
}

}  // namespace
}  // namespace nnconform::test::proto
