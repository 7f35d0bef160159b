#pragma once

#include <string>
#include <vector>

#include "harness/terms/selector.h"

namespace nnconform {

// The cases that a driver claims to support: --require.
class Requirements {
 public:
  // Each is an operation, a glob, or conditions as in a baseline. Throws FormatError.
  explicit Requirements(const std::vector<std::string>& patterns);

  // Makes a failure of a required case that is unsupported. True if it did.
  bool enforce(Result& result, const RunRecord& record) const;
  // The first pattern that matches no result, and so claims nothing.
  std::optional<std::string> find_idle(const RunRecord& record) const;

 private:
  bool claims_other_operations(const Result& result, const RunRecord& record) const;

  std::vector<std::pair<std::string, Selector>> patterns_;
};

}  // namespace nnconform
