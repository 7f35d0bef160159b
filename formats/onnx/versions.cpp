#include "formats/onnx/versions.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/onnx/schema.h"
#include "formats/stored_tensor.h"
#include "formats/text.h"
#include "model/format_error.h"

namespace nnconform::onnx_format {
namespace {

struct IrVersion {
  int number;
  int last_opset;
  int last_data_type;
};

// From the standard's table of releases. Before version 4, an initializer must also be an input.
constexpr auto kIrVersions = std::to_array<IrVersion>({{4, 9, 16},
                                                       {5, 10, 16},
                                                       {6, 11, 16},
                                                       {7, 14, 16},
                                                       {8, 18, 16},
                                                       {9, 20, 20},
                                                       {10, 22, 22},
                                                       {11, 23, 23},
                                                       {12, 24, 24},
                                                       {13, 27, 26}});

}  // namespace

void VersionNeeds::add(const Operation& operation) {
  const int newest = operation.domain.empty() ? kOnnx.versions->until : 1;
  const int version = operation.version == 0 ? newest : operation.version;
  const int stated = imports_.try_emplace(operation.domain, version).first->second;
  if (stated != version) {
    throw FormatError(fmt::format(
        "version is {}, but a file has one version of {}, and an earlier operation has {}", version,
        in_quotes(operation.domain.empty() ? "ai.onnx" : operation.domain), stated));
  }
}

void VersionNeeds::add(OperandType type) {
  if (is_plain_tensor(type))
    highest_data_type_ = std::max(highest_data_type_, kOnnx.type_code(type));
}

std::map<std::string, int> VersionNeeds::imports() const {
  auto all = imports_;
  all.try_emplace("", kOnnx.versions->since);
  return all;
}

int VersionNeeds::ir_version() const {
  const int opset = imports().at("");
  for (const IrVersion& version : kIrVersions) {
    if (opset <= version.last_opset && highest_data_type_ <= version.last_data_type) {
      return version.number;
    }
  }
  return kNewestIrVersion;
}

}  // namespace nnconform::onnx_format
