#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/runner/driver_client.h"
#include "model/case.h"

namespace nnconform {

// Writes the case as an ONNX test folder with a script that runs it, at `stem` or, if someone has
// changed that, beside it. Returns its path, or nothing if an ONNX file cannot hold the case.
std::optional<std::string> write_onnx_reproducer(const std::filesystem::path& stem,
                                                 const Case& test, const DriverSettings& driver);

}  // namespace nnconform
