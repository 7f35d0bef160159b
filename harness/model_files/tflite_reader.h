#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/named_model.h"

namespace nnconform {

// The file's main graph as a model of NNAPI, with all its types and shapes. A node that NNAPI
// cannot express is an operation of the domain "tflite". The work is done by `nnconform.tflite`,
// since the format's schema comes as a Python package. Throws like `read_model_file`.
NamedModel read_tflite(const std::string& path, const std::map<std::string, int64_t>& extents);

}  // namespace nnconform
