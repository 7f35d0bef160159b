#pragma once

#include <map>

#include "formats/onnx/assembly.h"

namespace nnconform::onnx_format {

// Turns attributes, all but graphs, into constant operands.
class AttributeDecoder {
 public:
  AttributeDecoder(Assembly& assembly, TensorDecoder& tensors, Budget& budget)
      : assembly_(assembly), tensors_(tensors), budget_(budget) {}

  Value decode(int graph, std::string_view name, const AttributeMessage& attribute);

  // Turns the attribute of a Constant node into the tensor that the node gives. False if there is
  // no such attribute in that opset, or its value is out of scope.
  bool fold_constant(Value value, std::string_view name, int64_t type, int opset);

 private:
  Value tensor(int graph, std::string_view name, const AttributeMessage& attribute);

  Assembly& assembly_;
  TensorDecoder& tensors_;
  Budget& budget_;
  // By graph and place in the file, so that each call of a function does not copy its weights.
  std::map<std::pair<int, const char*>, Value> decoded_;
};

}  // namespace nnconform::onnx_format
