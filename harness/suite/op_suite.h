#pragma once

#include <functional>
#include <vector>

#include "model/case.h"
#include "validator/table.h"

namespace nnconform {

// The name of the case that breaks this check.
std::string negative_name(const Check& check);

// The built-in cases of one operation.
class OpSuite {
 public:
  explicit OpSuite(const OpTable& table);

  const OpTable& table() const { return table_; }
  const std::vector<Case>& examples() const { return examples_; }

  // Of one of `examples`. Leaves out a change of type that the spec already spells out. `wanted` is
  // given whole names.
  std::vector<Case> variations(
      const Case& example, const std::function<bool(const std::string&)>& wanted = nullptr) const;

  // A case that breaks this check, made from an example. Throws FormatError if none can be.
  Case negative(const Check& check) const;

 private:
  const OpTable& table_;
  std::vector<Case> plain_;  // The examples as the spec has them, for other cases to be made from.
  std::vector<Case> examples_;      // With what their comparison needs.
  std::vector<const Case*> bases_;  // The valid examples, by type row.
};

}  // namespace nnconform
