#include "formats/onnx/writer.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/onnx/attribute_encoder.h"
#include "formats/onnx/errors.h"
#include "formats/onnx/schema.h"
#include "formats/onnx/tensor_encoder.h"
#include "formats/onnx/versions.h"
#include "formats/text.h"
#include "model/limits.h"

namespace nnconform {
namespace onnx_format {
namespace {

void write_shape(WireWriter& tensor, const Extents& extents, std::span<const std::string> symbols) {
  WireWriter shape(tensor, TensorTypeField::Shape);
  for (size_t axis = 0; axis < extents.size(); ++axis) {
    WireWriter dimension(shape, ShapeField::Dim);
    if (extents[axis] != kUnknownExtent) {
      dimension.add_integer(DimensionField::Value, extents[axis]);
    } else if (axis < symbols.size() && !symbols[axis].empty()) {
      dimension.add_bytes(DimensionField::Param, symbols[axis]);
    }
  }
}

void require_operands(const Graph& graph, std::span<const int> indices) {
  for (const int index : indices) {
    if (graph.has_operand(index)) continue;
    throw FormatError(
        fmt::format("names operand {}, but the graph has {}", index, graph.operands.size()));
  }
}

// ONNX has only the lists, so it cannot say that a lifetime disagrees with them.
void require_list(const Graph& graph, std::vector<int> list, Lifetime lifetime,
                  std::string_view role) {
  std::vector<int> wanted;
  for (int index = 0; index < std::ssize(graph.operands); ++index) {
    if (graph.operands[index].lifetime == lifetime) wanted.push_back(index);
  }
  std::ranges::sort(list);
  if (list != wanted) {
    throw FormatError(fmt::format("the {0} list must name each {0} once, and nothing else", role));
  }
}

struct Capture {
  const Operand* operand;
  std::string name;
};

// What all graphs of a file share.
struct FileState {
  const Model& model;
  const Typings& typings;
  std::string buffer;
  VersionNeeds needs;
  int64_t graphs_written = 0;
};

// Writes one GraphProto. A graph that is referred to twice is written twice, under new names.
class GraphWriter {
 public:
  GraphWriter(FileState& file, int index, int depth)
      : file_(file),
        index_(index),
        depth_(depth),
        graph_(file.model.graphs[index]),
        prefix_(depth == 0 ? "" : fmt::format("graph_{}_", file.graphs_written)) {
    ++file.graphs_written;
  }

  void write(WireWriter& message, std::span<const Capture> captures) {
    require_list(graph_, graph_.inputs, Lifetime::Input, "input");
    require_list(graph_, graph_.outputs, Lifetime::Output, "output");
    name_operands(captures);
    for (int index = 0; index < std::ssize(graph_.operations); ++index) {
      const Operation& operation = graph_.operations[index];
      at_place([&] { return fmt::format("operation {} ({})", index, in_quotes(operation.op)); },
               [&] { write_node(message, operation, index); });
    }
    message.add_bytes(GraphField::Name, prefix_ + "graph");
    for (const int index : initializers_) {
      at_operand(index, [&] { write_initializer(message, index); });
    }
    for (const int index : std::span(graph_.inputs).first(graph_.inputs.size() - captures.size())) {
      declare(message, GraphField::Input, index);
    }
    for (const int index : graph_.outputs) declare(message, GraphField::Output, index);
    for (int index = 0; index < std::ssize(graph_.operands); ++index) {
      if (graph_.operands[index].lifetime == Lifetime::Temporary && graph_.operands[index].shape &&
          typing(index) != Typing::Missing) {
        declare(message, GraphField::ValueInfo, index);
      }
    }
    require_room();
  }

 private:
  Typing typing(int index) const {
    return file_.typings.empty() ? Typing::Known : file_.typings.at(index_).at(index);
  }

  template <class Work>
  static void at_operand(int index, Work work) {
    at_place([&] { return fmt::format("operand {}", index); }, work);
  }

  void require_room() const {
    if (std::ssize(file_.buffer) > kMaxMessageBytes)
      throw FormatError("an ONNX file holds at most 2 GiB");
  }

  // An operand whose type goes into the file.
  const Operand& use(int index) {
    const Operand& operand = graph_.operands[index];
    if (typing(index) == Typing::OutOfScope) throw FormatError("its type is out of scope");
    if (operand.scale != 0 || operand.zero_point != 0 || operand.channel_quant) {
      throw FormatError("an ONNX operand has no scale or zero point");
    }
    file_.needs.add(operand.type);
    return operand;
  }

  void name_operands(std::span<const Capture> captures) {
    for (size_t index = 0; index < graph_.operands.size(); ++index) {
      const bool omitted = graph_.operands[index].lifetime == Lifetime::Omitted;
      names_.push_back(omitted ? "" : fmt::format("{}value_{}", prefix_, index));
    }
    for (size_t i = 0; i < graph_.inputs.size(); ++i) {
      names_[graph_.inputs[i]] = fmt::format("{}input_{}", prefix_, i);
    }
    for (size_t i = 0; i < graph_.outputs.size(); ++i) {
      names_[graph_.outputs[i]] = fmt::format("{}output_{}", prefix_, i);
    }
    if (graph_.inputs.size() < captures.size()) {
      throw FormatError(fmt::format("must have inputs for {} captured values", captures.size()));
    }
    const auto inputs = std::span(graph_.inputs).last(captures.size());
    for (size_t i = 0; i < captures.size(); ++i) {
      const Operand& inner = graph_.operands[inputs[i]];
      const Operand& outer = *captures[i].operand;
      if (inner.type != outer.type || !compatible(inner.shape, outer.shape)) {
        throw FormatError(fmt::format(
            "operand {} must have the type and shape of the value that it captures", inputs[i]));
      }
      names_[inputs[i]] = captures[i].name;
    }
  }

  const std::string& value_name(int index) {
    const Lifetime lifetime = graph_.operands[index].lifetime;
    if (lifetime == Lifetime::Subgraph) {
      throw FormatError(fmt::format("operand {} is a graph, which must be an attribute", index));
    }
    if (lifetime == Lifetime::Constant) initializers_.insert(index);
    return names_[index];
  }

  void write_node(WireWriter& graph, const Operation& operation, int index) {
    if (operation.positional_count() < 0)
      throw FormatError("has more attributes and captures than inputs");
    require_operands(graph_, operation.inputs);
    require_operands(graph_, operation.outputs);
    file_.needs.add(operation);
    std::vector<Capture> captures;
    for (const int captured : operation.captured()) {
      captures.push_back({&graph_.operands[captured], value_name(captured)});
    }
    WireWriter node(graph, GraphField::Node);
    for (const int input : operation.positional())
      node.add_bytes(NodeField::Input, value_name(input));
    for (const int output : operation.outputs)
      node.add_bytes(NodeField::Output, value_name(output));
    node.add_bytes(NodeField::Name, fmt::format("{}node_{}", prefix_, index));
    node.add_bytes(NodeField::OpType, operation.op);
    for (size_t i = 0; i < operation.attributes.size(); ++i) {
      const std::string& name = operation.attributes[i];
      at_place([&] { return "attribute " + in_quotes(name); },
               [&] { write_attribute(node, name, operation.attribute_operands()[i], captures); });
    }
    if (!operation.domain.empty()) node.add_bytes(NodeField::Domain, operation.domain);
    require_room();
  }

  void write_attribute(WireWriter& node, std::string_view name, int index,
                       std::span<const Capture> captures) {
    const Operand& operand = use(index);
    WireWriter attribute(node, NodeField::Attribute);
    attribute.add_bytes(AttributeField::Name, name);
    if (operand.lifetime == Lifetime::Constant) return encode_attribute(attribute, operand);
    if (operand.lifetime != Lifetime::Subgraph || operand.type != OperandType::Subgraph) {
      throw FormatError("must be a constant or a graph");
    }
    if (operand.graph < 1 || operand.graph >= std::ssize(file_.model.graphs)) {
      throw FormatError(fmt::format("refers to graph {}, which is no subgraph", operand.graph));
    }
    if (depth_ == kMaxGraphNesting) {
      throw FormatError(fmt::format("graphs are nested more than {} deep", kMaxGraphNesting));
    }
    attribute.add_integer(AttributeField::Type, AttributeType::Graph);
    WireWriter subgraph(attribute, AttributeField::Graph);
    GraphWriter(file_, operand.graph, depth_ + 1).write(subgraph, captures);
  }

  void write_initializer(WireWriter& graph, int index) {
    const Operand& operand = use(index);
    if (!operand.shape) throw FormatError("the rank of a constant must be known");
    WireWriter tensor(graph, GraphField::Initializer);
    encode_tensor(tensor, names_[index], operand.type, *operand.shape, operand.data);
    require_room();
  }

  void declare(WireWriter& graph, uint32_t field, int index) {
    at_operand(index, [&] {
      const Operand& operand = use(index);
      WireWriter value(graph, field);
      value.add_bytes(ValueInfoField::Name, names_[index]);
      if (typing(index) == Typing::Missing) return;
      WireWriter type(value, ValueInfoField::Type);
      WireWriter tensor(type, TypeField::Tensor);
      tensor.add_integer(TensorTypeField::ElemType, data_type_of(operand.type));
      if (!operand.shape) return;
      // Engines work the inner names out from these, and a file's own are often stale.
      const bool is_named = depth_ == 0 && field != GraphField::ValueInfo;
      write_shape(tensor, *operand.shape, is_named ? operand.symbols : std::vector<std::string>());
    });
  }

  FileState& file_;
  int index_;
  int depth_;
  const Graph& graph_;
  std::string prefix_;
  std::vector<std::string> names_;
  std::set<int> initializers_;
};

// All but the graph, whose contents decide the versions.
std::string model_header(const VersionNeeds& needs) {
  std::string header;
  WireWriter message(header);
  message.add_integer(ModelField::IrVersion, needs.ir_version());
  message.add_bytes(ModelField::ProducerName, "nnconform");
  for (const auto& [domain, version] : needs.imports()) {
    WireWriter opset(message, ModelField::OpsetImport);
    opset.add_bytes(OpsetField::Domain, domain);
    opset.add_integer(OpsetField::Version, version);
  }
  return header;
}

}  // namespace
}  // namespace onnx_format

Bytes write_onnx(const Model& model, const Typings& typings) {
  using namespace onnx_format;
  if (model.op_set != &kOnnx) {
    throw FormatError(
        fmt::format("a model of {} operations cannot be written as ONNX", model.op_set->title));
  }
  if (model.relaxed) throw FormatError("ONNX has no relaxed models");
  if (model.graphs.empty()) throw FormatError("the model has no graph");
  FileState file{model, typings};
  {
    WireWriter message(file.buffer);
    WireWriter graph(message, ModelField::Graph);
    GraphWriter(file, 0, 0).write(graph, {});
  }
  Bytes bytes = to_bytes(model_header(file.needs));
  const ByteSpan graph = as_byte_span(file.buffer);
  bytes.insert(bytes.end(), graph.begin(), graph.end());
  return bytes;
}

}  // namespace nnconform
