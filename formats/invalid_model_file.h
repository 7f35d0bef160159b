#pragma once

#include "model/format_error.h"

namespace nnconform {

// The file is of its format, but breaks a rule in a way that a Model cannot show: its nodes are not
// in running order, say, or a tensor has too few values. Any other FormatError from a reader means
// that the file is truncated, foreign, unreadable or beyond a limit.
class InvalidModelFile : public FormatError {
 public:
  using FormatError::FormatError;
};

}  // namespace nnconform
