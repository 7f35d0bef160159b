#pragma once

#include <filesystem>
#include <string>

#include "harness/shrink/triage.h"

namespace nnconform {

// Throws std::runtime_error unless the folder can be written, or made. It makes nothing.
void check_reproducer_folder(const std::filesystem::path& folder);

// Returns the path of a case file, or for ONNX of a test folder. It is named after its contents, so
// another run's files are safe.
std::string write_reproducer(const std::filesystem::path& folder, const Group& group,
                             const DriverSettings& driver);

}  // namespace nnconform
