#pragma once

#include <string>

#include "formats/onnx/assembly.h"

namespace nnconform::onnx_format {

// What an operation writes, if its attributes put that out of scope: "a tensor of strings", say.
// Otherwise empty.
std::string result_out_of_scope(const Graph& graph, const Operation& operation);

}  // namespace nnconform::onnx_format
