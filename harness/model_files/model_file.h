#pragma once

#include <string>

#include "formats/invalid_model_file.h"
#include "formats/named_model.h"
#include "suite/cases/case_paths.h"

namespace nnconform {

// Reads a file for which `is_model_file` holds. Throws FormatError, or its subclass
// InvalidModelFile, with one line that starts with the path.
NamedModel read_model_file(const std::string& path);

}  // namespace nnconform
