#include "harness/model_files/model_file.h"

#include "formats/onnx/reader.h"
#include "harness/model_files/tflite_reader.h"

namespace nnconform {

NamedModel read_model_file(const std::string& path, const std::map<std::string, int64_t>& extents) {
  return is_tflite_file(path) ? read_tflite(path, extents) : read_onnx(path);
}

}  // namespace nnconform
