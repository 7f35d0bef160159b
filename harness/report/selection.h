#pragma once

#include <string>

#include "formats/json/json_view.h"

namespace nnconform::reports {

// Which cases a results file is about: "all of the onnx suite", or "part of the onnx suite, with
// --quick --op Add". Empty if the file does not say. Throws FormatError.
std::string selection_text(const JsonView& root);

}  // namespace nnconform::reports
