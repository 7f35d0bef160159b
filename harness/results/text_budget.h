#pragma once

#include <map>
#include <string>

#include "harness/runner/result.h"

namespace nnconform {

// Bounds the memory that a run's messages, logs and details take, however many cases fail. Once it
// is spent, a result keeps only the start of its texts and the line with the cause, unless it is
// among its op's first failures.
class TextBudget {
 public:
  void trim(Result& result);

 private:
  size_t text_bytes_ = 0;
  size_t detail_bytes_ = 0;
  std::map<std::string, int> failures_;  // By operation.
};

}  // namespace nnconform
