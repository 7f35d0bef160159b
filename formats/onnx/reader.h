#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/onnx/invalid_onnx.h"
#include "model/model.h"
#include "model/typing.h"

namespace nnconform {

// Names are the file's bytes, which need not be printable or UTF-8. Inside an inlined function they
// start with the name of the call and a slash.
struct OnnxOperandName {
  std::string name;  // An attribute has its own, and an omitted input or output has none.
  // By axis, the name of a symbolic extent, or "". Empty if no shape is declared.
  std::vector<std::string> symbols;
};

struct OnnxOperationName {
  std::string name;       // The node's, or else that of its first output.
  bool inserted = false;  // An Identity that the file does not have.
};

struct OnnxGraphNames {
  std::vector<OnnxOperandName> operands;
  std::vector<OnnxOperationName> operations;
};

// A model as a file has it, with these differences:
// - Initializers and Constant nodes are constant operands, even those also listed as inputs, and
//   sparse ones are dense. A Constant of strings or complex numbers stays an operation.
// - Calls of the model's own functions are replaced by their bodies.
// - A graph output that is an input, a constant, a captured value or an earlier output is copied by
//   an Identity.
// - Omitted outputs at the end of a node's list are dropped. Others are temporaries with no name.
struct OnnxModel {
  Model model;
  // Files state few types. Pass these to `infer_types` before validating the model.
  Typings typings;
  std::vector<OnnxGraphNames> names;  // By graph.
  std::vector<std::string> notes;     // A sentence for each kind of thing that was not read.
  int64_t ir_version = 0;
};

// Safe on any bytes. Throws FormatError, or its subclass InvalidOnnx, with one line that starts
// with the path. External data must be inside the folder that holds `path`.
OnnxModel read_onnx(const std::filesystem::path& path);
// The same for a model without external data.
OnnxModel read_onnx(ByteSpan bytes);

}  // namespace nnconform
