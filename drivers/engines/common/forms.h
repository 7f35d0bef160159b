// Finds which of its spec's forms an operation has, and so where each named operand is. The tables
// are generated from the specs of NNAPI's operations. Asking for a name that the spec lacks, or
// about an operation that has no table, throws std::logic_error.
#pragma once

#include <cstddef>
#include <string_view>

#include "nnconform/plugin.h"

namespace nnconform::engines {

struct Form;
struct OpForms;

// The positions of an operand in its list. There are none if the form leaves it out.
struct Positions {
  size_t first = 0;
  size_t count = 0;
};

class Signature {
 public:
  Signature(const nnc_graph& graph, const nnc_operation& operation);

  // One of the spec's `forms`, or "basic" if it names none.
  std::string_view form() const;
  // Whether any form of the operation has this input.
  bool takes(std::string_view name) const;
  Positions input(std::string_view name) const;
  Positions output(std::string_view name) const;
  double default_of(std::string_view name) const;

 private:
  const nnc_operation* operation_;
  const OpForms* op_;
  const Form* form_;
};

}  // namespace nnconform::engines
