#pragma once

#include <string>
#include <vector>

#include "model/model.h"
#include "model/typing.h"

namespace nnconform {

// Names are the file's bytes, which need not be printable or UTF-8. Inside an inlined function they
// start with the name of the call and a slash.
struct OperandName {
  std::string name;       // An attribute has its own, and an omitted input or output has none.
  std::string folded_op;  // Of the node that makes it, if that was worked out in reading.
};

struct OperationName {
  std::string name;       // The node's, or else that of its first output.
  bool inserted = false;  // An operation that the file does not have.
};

struct GraphNames {
  std::vector<OperandName> operands;
  std::vector<OperationName> operations;
};

// A model from a user's file, with the file's names for its parts.
struct NamedModel {
  Model model;
  // Files state few types. Pass these to `infer_types` before validating the model.
  Typings typings;
  std::vector<GraphNames> names;   // By graph.
  std::vector<std::string> notes;  // A sentence for each kind of thing that was not read.
  int64_t ir_version = 0;          // Of an ONNX file.
};

}  // namespace nnconform
