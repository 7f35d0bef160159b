#pragma once

#include <filesystem>
#include <optional>
#include <set>

#include "formats/onnx/fields.h"
#include "model/elements.h"

namespace nnconform::onnx_format {

// Reads tensors' values from the files beside a model, and from nowhere else.
class ExternalData {
 public:
  // A model that is read from memory has no folder.
  ExternalData(std::optional<std::filesystem::path> folder, Budget& budget)
      : folder_(std::move(folder)), budget_(budget) {}

  // `entries` are the tensor's pairs of key and value.
  Bytes read(const Views& entries, OperandType type, int64_t count);

 private:
  std::filesystem::path resolve(std::string_view location) const;

  std::optional<std::filesystem::path> folder_;
  Budget& budget_;
  std::set<std::filesystem::path> seen_;
};

}  // namespace nnconform::onnx_format
