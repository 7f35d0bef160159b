#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/onnx/fields.h"
#include "model/shape.h"

// ONNX's messages as views into the file. Each is parsed one level deep, when it is needed, so that
// parsing never recurses.
namespace nnconform::onnx_format {

// Versions by domain. Here and in the messages, the domain "ai.onnx" is spelt "".
using Imports = std::map<std::string_view, int64_t>;

struct ModelMessage {
  int64_t ir_version = 0;
  std::optional<std::string_view> graph;
  Imports imports;
  Views functions;
  bool has_training = false;
};

struct GraphMessage {
  Views nodes;
  Views initializers;
  Views sparse_initializers;
  Views inputs;
  Views outputs;
  Views value_infos;
};

struct FunctionName {
  std::string_view domain;
  std::string_view name;
  std::string_view overload;

  auto operator<=>(const FunctionName&) const = default;
};

struct FunctionMessage {
  FunctionName id;
  Views input_names;
  Views output_names;
  Views defaults;
  Views nodes;
  Views value_infos;
  Imports imports;
};

struct NodeMessage {
  FunctionName op;
  std::string_view name;
  Views input_names;
  Views output_names;
  Views attributes;
};

struct AttributeMessage {
  std::string_view name;
  std::string_view refers_to;  // An attribute of the function that the node is in.
  int64_t type = 0;            // As stated, or else that of the field that has a value.
  float real = 0;
  int64_t integer = 0;
  std::string_view text;
  std::string_view tensor;
  std::string_view sparse_tensor;
  std::string_view graph;
  std::vector<float> reals;
  std::vector<int64_t> integers;
  Views texts;
};

struct ValueInfoMessage {
  std::string_view name;
  std::string_view other_kind;  // Such as "a sequence", if it is no dense tensor.
  int64_t data_type = 0;
  Shape shape;
  Views symbols;  // By axis.
};

ModelMessage parse_model(std::string_view bytes, Budget& budget);
GraphMessage parse_graph(std::string_view bytes, Budget& budget);
FunctionMessage parse_function(std::string_view bytes, Budget& budget);
NodeMessage parse_node(std::string_view bytes, Budget& budget);
AttributeMessage parse_attribute(std::string_view bytes, Budget& budget);
ValueInfoMessage parse_value_info(std::string_view bytes, Budget& budget);

}  // namespace nnconform::onnx_format
