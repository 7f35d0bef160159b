#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "library/reference.h"

// The built-in suite's cases of an operation, as calls.
namespace nnconform {
struct Case;
}

namespace nnconform::library {

// NOLINTBEGIN(readability-redundant-member-init): a caller can then omit them under -Wextra
struct CaseQuery {
  std::string op;
  std::string opset = {};  // As in a call, so with no version it is the operation's newest.
  std::vector<std::string> types = {};  // Such as "float32", "quant8" or "relaxed". All if empty.
  std::string filter = {};              // A glob on the name.
  uint64_t seed = 0;
  std::string float32_as = "fp32";
};
// NOLINTEND(readability-redundant-member-init)

class CallCase {
 public:
  explicit CallCase(Case test);

  const std::string& name() const;
  std::string type() const;
  // Its inputs by name, in order and with the absent ones, and then its attributes.
  Call call() const;
  size_t attribute_count() const;
  std::vector<Array> expected() const;

  // By the suite's bounds for this case, which include its mean error.
  Conformance compare(const Actual& actual) const;

 private:
  std::shared_ptr<const Case> test_;
};

// The cases that are one valid call with a settled answer, each once. Throws InvalidCall if there
// is none.
std::vector<CallCase> cases(const CaseQuery& query);

// Whether the operation's outputs are a run of any length.
bool has_run_of_outputs(const Call& call);

}  // namespace nnconform::library
