#include "formats/onnx/messages.h"

#include <algorithm>

#include "formats/onnx/invalid_onnx.h"
#include "formats/onnx/schema.h"
#include "formats/text.h"

namespace nnconform::onnx_format {
namespace {

std::string_view plain_domain(std::string_view domain) { return domain == "ai.onnx" ? "" : domain; }

void add_import(std::string_view bytes, Budget& budget, Imports& imports) {
  std::string_view domain;
  int64_t version = 0;
  for (Fields field(bytes, budget); field.next();) {
    field.read(OpsetField::Domain, domain);
    field.read(OpsetField::Version, version);
  }
  // The standard binds a node to the highest version that is imported.
  int64_t& highest = imports.try_emplace(plain_domain(domain), version).first->second;
  highest = std::max(highest, version);
}

void add_dimension(std::string_view bytes, Budget& budget, ValueInfoMessage& value) {
  int64_t extent = kUnknownExtent;
  std::string_view symbol;
  for (Fields field(bytes, budget); field.next();) {
    field.read(DimensionField::Value, extent);
    field.read(DimensionField::Param, symbol);
  }
  value.shape->push_back(extent);
  // Some exporters call every unknown extent "?", and do not mean that they are equal.
  value.symbols.push_back(extent != kUnknownExtent || symbol == "?" ? "" : symbol);
}

void parse_tensor_type(std::string_view bytes, Budget& budget, ValueInfoMessage& value) {
  for (Fields field(bytes, budget); field.next();) {
    field.read(TensorTypeField::ElemType, value.data_type);
    const auto shape = field.view(TensorTypeField::Shape);
    if (!shape) continue;
    if (!value.shape) value.shape.emplace();
    for (Fields axis(*shape, budget); axis.next();) {
      if (const auto dim = axis.view(ShapeField::Dim)) add_dimension(*dim, budget, value);
    }
  }
}

void parse_type(std::string_view bytes, Budget& budget, ValueInfoMessage& value) {
  for (Fields field(bytes, budget); field.next();) {
    if (const auto tensor = field.view(TypeField::Tensor))
      parse_tensor_type(*tensor, budget, value);
    if (field.view(TypeField::Sequence)) value.other_kind = "a sequence";
    if (field.view(TypeField::Map)) value.other_kind = "a map";
    if (field.view(TypeField::Optional)) value.other_kind = "an optional";
    if (field.view(TypeField::Opaque)) value.other_kind = "an opaque value";
    if (field.view(TypeField::SparseTensor)) value.other_kind = "a sparse tensor";
  }
}

}  // namespace

ModelMessage parse_model(std::string_view bytes, Budget& budget) {
  ModelMessage model;
  for (Fields field(bytes, budget); field.next();) {
    field.read(ModelField::IrVersion, model.ir_version);
    field.read_views(ModelField::Functions, model.functions);
    if (const auto graph = field.view(ModelField::Graph)) model.graph = graph;
    if (const auto set = field.view(ModelField::OpsetImport))
      add_import(*set, budget, model.imports);
    if (field.view(ModelField::TrainingInfo)) model.has_training = true;
  }
  return model;
}

GraphMessage parse_graph(std::string_view bytes, Budget& budget) {
  GraphMessage graph;
  for (Fields field(bytes, budget); field.next();) {
    field.read_views(GraphField::Node, graph.nodes);
    field.read_views(GraphField::Initializer, graph.initializers);
    field.read_views(GraphField::SparseInitializer, graph.sparse_initializers);
    field.read_views(GraphField::Input, graph.inputs);
    field.read_views(GraphField::Output, graph.outputs);
    field.read_views(GraphField::ValueInfo, graph.value_infos);
  }
  return graph;
}

FunctionMessage parse_function(std::string_view bytes, Budget& budget) {
  FunctionMessage function;
  for (Fields field(bytes, budget); field.next();) {
    field.read(FunctionField::Domain, function.id.domain);
    field.read(FunctionField::Name, function.id.name);
    field.read(FunctionField::Overload, function.id.overload);
    field.read_texts(FunctionField::Input, function.input_names);
    field.read_texts(FunctionField::Output, function.output_names);
    field.read_views(FunctionField::AttributeProto, function.defaults);
    field.read_views(FunctionField::Node, function.nodes);
    field.read_views(FunctionField::ValueInfo, function.value_infos);
    if (const auto set = field.view(FunctionField::OpsetImport)) {
      add_import(*set, budget, function.imports);
    }
  }
  function.id.domain = plain_domain(function.id.domain);
  return function;
}

NodeMessage parse_node(std::string_view bytes, Budget& budget) {
  NodeMessage node;
  for (Fields field(bytes, budget); field.next();) {
    field.read(NodeField::Domain, node.op.domain);
    field.read(NodeField::OpType, node.op.name);
    field.read(NodeField::Overload, node.op.overload);
    field.read(NodeField::Name, node.name);
    field.read_texts(NodeField::Input, node.input_names);
    field.read_texts(NodeField::Output, node.output_names);
    field.read_views(NodeField::Attribute, node.attributes);
  }
  node.op.domain = plain_domain(node.op.domain);
  return node;
}

AttributeMessage parse_attribute(std::string_view bytes, Budget& budget) {
  AttributeMessage attribute;
  int64_t held = AttributeType::Undefined;
  const auto keep = [&](const auto& found, auto& target, int64_t type) {
    if (!found) return;
    target = *found;
    held = type;
  };
  for (Fields field(bytes, budget); field.next();) {
    field.read(AttributeField::Name, attribute.name);
    field.read(AttributeField::RefAttrName, attribute.refers_to);
    field.read(AttributeField::Type, attribute.type);
    keep(field.scalar<float>(AttributeField::Float), attribute.real, AttributeType::Float);
    keep(field.scalar<int64_t>(AttributeField::Int), attribute.integer, AttributeType::Int);
    keep(field.text(AttributeField::String), attribute.text, AttributeType::String);
    keep(field.view(AttributeField::Tensor), attribute.tensor, AttributeType::Tensor);
    keep(field.view(AttributeField::Graph), attribute.graph, AttributeType::Graph);
    keep(field.view(AttributeField::SparseTensor), attribute.sparse_tensor,
         AttributeType::SparseTensor);
    field.each<float>(AttributeField::Floats, [&](float x) { attribute.reals.push_back(x); });
    field.read(AttributeField::Ints, attribute.integers);
    field.read_texts(AttributeField::Strings, attribute.texts);
  }
  if (!attribute.reals.empty()) held = AttributeType::Floats;
  if (!attribute.integers.empty()) held = AttributeType::Ints;
  if (!attribute.texts.empty()) held = AttributeType::Strings;
  if (attribute.type == AttributeType::Undefined) attribute.type = held;
  if (held != AttributeType::Undefined && held != attribute.type) {
    throw InvalidOnnx("the attribute " + in_quotes(attribute.name) +
                      " holds a value of another type than it states");
  }
  return attribute;
}

ValueInfoMessage parse_value_info(std::string_view bytes, Budget& budget) {
  ValueInfoMessage value;
  for (Fields field(bytes, budget); field.next();) {
    field.read(ValueInfoField::Name, value.name);
    if (const auto type = field.view(ValueInfoField::Type)) parse_type(*type, budget, value);
  }
  return value;
}

}  // namespace nnconform::onnx_format
