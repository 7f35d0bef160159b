#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/case.h"
#include "validator/table.h"

namespace nnconform {

// The examples and negative tests of one version of an operation.
class OpSuite {
 public:
  // `version` is what its models state.
  explicit OpSuite(const OpTable& table, int version = 0);

  const OpTable& table() const { return table_; }
  const std::vector<Case>& examples() const { return examples_; }

  // Of one of `examples`. Leaves out a change of type that the spec already spells out. `wanted` is
  // given whole names.
  std::vector<Case> variations(
      const Case& example, const std::function<bool(const std::string&)>& wanted = nullptr) const;

  // Those of the table's checks that a model of this version can break.
  std::vector<const Check*> checks() const;
  // The name of the case that breaks this check.
  std::string negative_name(const Check& check) const;

  // A case that breaks this check, made from an example. Throws FormatError if none can be.
  Case negative(const Check& check) const;

  // One that breaks the check alone, and in the opposite direction, if it has one.
  std::optional<Case> other_side(const Check& check) const;
  std::string other_side_name(const Check& check) const;

 private:
  Case as_negative(Case test, const Check& check) const;

  const OpTable& table_;
  int version_;  // The operation's own.
  std::string prefix_;
  std::vector<Case> plain_;  // The examples as the spec has them, for other cases to be made from.
  std::vector<Case> examples_;      // With what their comparison needs.
  std::vector<const Case*> bases_;  // The valid examples, by type row.
};

}  // namespace nnconform
