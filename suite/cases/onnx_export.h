#pragma once

#include <map>
#include <string>

#include "model/case.h"

// Cases as folders in ONNX's test layout.
namespace nnconform {

// Beside the tests, it holds the cases that other runners would misjudge.
inline constexpr const char* kSpecialFolder = "special";

struct ExportedCase {
  // Empty for a test that a right engine passes under any runner. Otherwise one word that says
  // why not, such as "invalid".
  std::string special;
  std::map<std::string, Bytes> files;  // By path within its folder.
};

// Throws FormatError if an ONNX file cannot hold the case, or would lose its mistake.
ExportedCase export_onnx_case(const Case& test);

// The folder of that case within an export, such as test_Add__14__example__broadcast.
std::string exported_path(const std::string& name, const ExportedCase& exported);

}  // namespace nnconform
