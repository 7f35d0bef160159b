#pragma once

#include <stdexcept>

namespace nnconform {

// A case or a protocol message is malformed. The text names the place and the cause.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nnconform
