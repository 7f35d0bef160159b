#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/onnx/invalid_onnx.h"
#include "formats/stored_tensor.h"

// A single TensorProto, such as input_0.pb in ONNX's test folders. Every function throws
// FormatError.
namespace nnconform {

struct OnnxTensor {
  std::string name;  // May be empty.
  StoredTensor value;
};

// Safe on any bytes. Tensors of strings and of complex numbers are refused. A file does not say
// which message it holds, so ask the model whether an input is a tensor before reading it as one.
OnnxTensor read_onnx_tensor(ByteSpan bytes);
// The same, with external data from the file's folder. An error starts with the path.
OnnxTensor read_onnx_tensor(const std::filesystem::path& path);

Bytes write_onnx_tensor(std::string_view name, OperandType type, const Extents& shape,
                        ByteSpan data);

}  // namespace nnconform
