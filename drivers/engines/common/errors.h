// The exceptions that stand for a status other than NNC_ERROR.
#pragma once

#include <stdexcept>

namespace nnconform::engines {

// The engine cannot express the model. Only preparing may throw it.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An output buffer is too small.
class Insufficient : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nnconform::engines
