#pragma once

#include <string>
#include <vector>

#include "library/call.h"
#include "library/given.h"
#include "suite/cases/suite_options.h"

// Finds the operation that a call names, and the operand that each of its arguments is for.
namespace nnconform::library {

struct Callee {
  const OpTable* table;
  SuiteOptions options;  // Its version is the one that a model states.
  int version;           // The operation's own.
};

// Throws InvalidCall if there is none, or if it takes a graph.
Callee find_callee(const std::string& op, const std::string& opset, const std::string& float32_as);

// The arguments as one form of the operation takes them. It points into the call.
struct Reading {
  const Form* form;
  // By slot. Each input of the form has at least one, and an attribute has one if it is given.
  std::vector<std::vector<Given>> operands;
};

// One for each form that can take the arguments, and that many outputs unless `outputs` is 0. Those
// with the fewest operands come first. Throws InvalidCall if there is none.
std::vector<Reading> read_arguments(const Callee& callee, const Call& call, size_t outputs);

// "Conv, input 'w'"
std::string place_of(const OpTable& table, int slot, size_t member = 0);

}  // namespace nnconform::library
