#pragma once

#include <string>

#include "formats/onnx/external_data.h"
#include "formats/stored_tensor.h"

namespace nnconform::onnx_format {

// The type that a TensorProto.DataType stands for. Nothing if it is out of scope.
std::optional<OperandType> tensor_type(int64_t data_type);
// What to call a tensor whose type is out of scope, such as "a tensor of strings".
std::string tensor_kind(int64_t data_type);

struct DecodedTensor {
  std::string_view name;
  int64_t data_type = 0;
  std::optional<StoredTensor> value;  // Nothing if the type is out of scope.
};

// Turns TensorProto and SparseTensorProto messages into dense tensors.
class TensorDecoder {
 public:
  TensorDecoder(std::optional<std::filesystem::path> folder, Budget& budget)
      : external_(std::move(folder), budget), budget_(budget) {}

  DecodedTensor dense(std::string_view bytes);
  DecodedTensor sparse(std::string_view bytes);

 private:
  Bytes typed_values(std::string_view bytes, OperandType type, int64_t count);

  ExternalData external_;
  Budget& budget_;
};

}  // namespace nnconform::onnx_format
