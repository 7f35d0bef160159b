#include "formats/onnx/tensor_file.h"

#include "formats/mapped_file.h"
#include "formats/onnx/errors.h"
#include "formats/onnx/tensor_decoder.h"
#include "formats/onnx/tensor_encoder.h"
#include "formats/text.h"

namespace nnconform {
namespace {

OnnxTensor decode_tensor_file(ByteSpan bytes, std::optional<std::filesystem::path> folder) {
  using namespace onnx_format;
  Budget budget;
  budget.grant_for_file(std::ssize(bytes));
  TensorDecoder decoder(std::move(folder), budget);
  DecodedTensor tensor = decoding("tensor", [&] { return decoder.dense(as_text(bytes)); });
  if (!tensor.value) {
    throw FormatError("holds " + tensor_kind(tensor.data_type) + ", which is out of scope");
  }
  return {std::string(tensor.name), std::move(*tensor.value)};
}

}  // namespace

OnnxTensor read_onnx_tensor(ByteSpan bytes) { return decode_tensor_file(bytes, std::nullopt); }

OnnxTensor read_onnx_tensor(const std::filesystem::path& path) {
  return onnx_format::at_place([&] { return path.string(); },
                               [&] {
                                 const MappedFile file(path);
                                 return decode_tensor_file(
                                     file.bytes(), std::filesystem::absolute(path).parent_path());
                               });
}

Bytes write_onnx_tensor(std::string_view name, OperandType type, const Extents& shape,
                        ByteSpan data) {
  std::string buffer;
  onnx_format::WireWriter message(buffer);
  onnx_format::encode_tensor(message, name, type, shape, data);
  return to_bytes(buffer);
}

}  // namespace nnconform
