#pragma once

#include "model/format_error.h"

namespace nnconform {

// The file is ONNX, but breaks a rule of the standard in a way that a Model cannot show: its nodes
// are not in running order, say, or a tensor has too few values. Any other FormatError from a
// reader means that the file is truncated, foreign, unreadable or beyond a limit.
class InvalidOnnx : public FormatError {
 public:
  using FormatError::FormatError;
};

}  // namespace nnconform
