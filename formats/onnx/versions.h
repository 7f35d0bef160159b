#pragma once

#include <map>
#include <string>

#include "model/model.h"

namespace nnconform::onnx_format {

// Collects what a file that is being written uses, and gives the versions that it must state.
class VersionNeeds {
 public:
  // Throws FormatError if an earlier operation has another version of its domain.
  void add(const Operation& operation);
  void add(OperandType type);

  // Versions by domain. ONNX's own domain is always among them.
  std::map<std::string, int> imports() const;
  // The lowest that will do, since an engine refuses one that is newer than it knows.
  int ir_version() const;

 private:
  std::map<std::string, int> imports_;
  int highest_data_type_ = 0;
};

}  // namespace nnconform::onnx_format
