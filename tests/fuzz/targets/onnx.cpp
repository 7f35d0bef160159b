// Fuzzes the ONNX reader, with type inference and the validator behind it.

#include "formats/onnx/reader.h"
#include "formats/onnx/tensor_file.h"
#include "suite/cases/model_diagnostics.h"

namespace nnconform::contract {
namespace {

void check_model(ByteSpan bytes) {
  std::optional<NamedModel> read;
  try {
    read = read_onnx(bytes);
  } catch (const FormatError&) {
    return;
  }
  for (const NodeDiagnostic& found : diagnose_model(std::move(*read)).found) {
    if (found.diagnostic.rule.empty() || found.diagnostic.message.empty()) {
      throw std::logic_error("a diagnostic lacks its rule or its message");
    }
  }
}

void check_tensor(ByteSpan bytes) {
  try {
    const auto [type, shape, data] = read_onnx_tensor(bytes).value;
    if (std::ssize(data) != byte_size(type, shape)) {
      throw std::logic_error("a tensor's data does not fill its shape");
    }
  } catch (const FormatError&) {
    return;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const ByteSpan bytes = std::as_bytes(std::span(data, size));
  check_model(bytes);
  check_tensor(bytes);
  return 0;
}

}  // namespace nnconform::contract
