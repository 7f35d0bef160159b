#pragma once

#include "formats/invalid_model_file.h"

namespace nnconform {

class InvalidOnnx : public InvalidModelFile {
 public:
  using InvalidModelFile::InvalidModelFile;
};

}  // namespace nnconform
