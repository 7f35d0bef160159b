#pragma once

#include <filesystem>

#include "formats/named_model.h"
#include "formats/onnx/invalid_onnx.h"

namespace nnconform {

// The model as the file has it, with these differences:
// - Initializers and Constant nodes are constant operands, even those also listed as inputs, and
//   sparse ones are dense. A Constant of strings or complex numbers stays an operation.
// - Calls of the model's own functions are replaced by their bodies.
// - A graph output that is an input, a constant, a captured value or an earlier output is copied by
//   an Identity.
// - Omitted outputs at the end of a node's list are dropped. Others are temporaries with no name.
// Safe on any bytes. Throws FormatError, or its subclass InvalidOnnx, with one line that starts
// with the path. External data must be inside the folder that holds `path`.
NamedModel read_onnx(const std::filesystem::path& path);
// The same for a model without external data.
NamedModel read_onnx(ByteSpan bytes);

}  // namespace nnconform
