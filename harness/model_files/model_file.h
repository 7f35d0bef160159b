#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/invalid_model_file.h"
#include "formats/named_model.h"
#include "suite/cases/case_paths.h"

namespace nnconform {

// Reads a file for which `is_model_file` holds. Throws FormatError, or its subclass
// InvalidModelFile, with one line that starts with the path.
// The open extents of a .tflite file are fixed as it is read: by `extents`, or else by its
// defaults. They keep their symbols, which are INPUT.AXIS.
NamedModel read_model_file(const std::string& path,
                           const std::map<std::string, int64_t>& extents = {});

}  // namespace nnconform
