#pragma once

#include "formats/onnx/reader.h"
#include "formats/onnx/wire.h"
#include "formats/testing.h"

// Builds ONNX messages for unit tests. Joining two strings joins their fields. The numbers are
// those of onnx.proto, stated apart from schema.h so that a slip in either shows.
namespace nnconform::test::proto {

using Names = std::vector<std::string>;

inline std::string field(uint32_t number, const std::string& bytes) {
  std::string message;
  onnx_format::WireWriter(message).add_bytes(number, bytes);
  return message;
}

inline std::string field(uint32_t number, int64_t value) {
  std::string message;
  onnx_format::WireWriter(message).add_integer(number, value);
  return message;
}

template <class Values>
std::string fields(uint32_t number, const Values& values) {
  std::string message;
  for (const auto& value : values) message += field(number, value);
  return message;
}

inline std::string tensor(const std::string& name, int type, const Extents& dims,
                          const std::string& values) {
  return fields(1, dims) + field(2, type) + field(8, name) + values;
}

// Each of `dims` is a Dimension message.
inline std::string value(const std::string& name, int type = 1, const Names& dims = {}) {
  return field(1, name) + field(2, field(1, field(1, type) + field(2, fields(1, dims))));
}

inline std::string attribute(const std::string& name, int type, const std::string& content) {
  return field(5, field(1, name) + field(20, type) + content);
}

inline std::string node(const std::string& op, const Names& inputs, const Names& outputs,
                        const std::string& rest = "") {
  return fields(1, inputs) + fields(2, outputs) + field(4, op) + rest;
}

// Its inputs are float32 scalars, and its outputs have no type.
inline std::string graph(const Names& inputs, const Names& nodes, const Names& outputs) {
  std::string message = fields(1, nodes);
  for (const std::string& name : inputs) message += field(11, value(name));
  for (const std::string& name : outputs) message += field(12, field(1, name));
  return message;
}

inline std::string opset(const std::string& domain, int version) {
  return field(1, domain) + field(2, version);
}

inline std::string model(const std::string& main_graph, const std::string& rest = "") {
  return field(1, 10) + field(7, main_graph) + rest + field(8, opset("", 21));
}

// A field of the model. It takes a and b, and gives c.
inline std::string function(const std::string& name, const Names& nodes,
                            const std::string& rest = "") {
  return field(
      25, field(1, name) + fields(4, Names{"a", "b"}) + field(5, "c") + fields(7, nodes) + rest);
}

inline NamedModel read(const std::string& bytes) { return read_onnx(as_byte_span(bytes)); }

}  // namespace nnconform::test::proto
