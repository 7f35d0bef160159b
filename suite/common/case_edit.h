#pragma once

#include <vector>

#include "model/case.h"
#include "validator/frame.h"

// Edits to a case's main graph that keep its lists and bindings in step.
namespace nnconform {

// Returns the new operand's index.
int add_operand(Case& test, Operand operand);
int add_scalar(Case& test, OperandType type, double value);

// Later operands move down by one. No operation may still name this one.
void remove_operand(Case& test, int index);

// Moves a constant's data to a binding. An omitted operand becomes an absent input.
void make_input(Case& test, int index);
void make_constant(Case& test, int index);  // The inverse, for an input that has a value.
void make_omitted(Case& test, int index);

// What an operand holds, is fed or is expected to hold. Null if it is none of those.
Bytes* data_of(Case& test, int index);
// The bound shape of an input or output, and the declared one of any other operand.
Shape actual_shape(const Case& test, int index);

// Calls visit(operand, its data or null) in every graph.
template <class Visit>
void for_each_operand(Case& test, Visit visit) {
  for (Graph& graph : test.model.graphs) {
    for (int index = 0; index < std::ssize(graph.operands); ++index) {
      Operand& operand = graph.operands[index];
      Bytes* constant = operand.lifetime == Lifetime::Constant ? &operand.data : nullptr;
      visit(operand, &graph == &test.graph() ? data_of(test, index) : constant);
    }
  }
}

// How many times operations read an operand.
int count_reads(const Graph& graph, int index);

// The main graph, knowing what the case feeds it. Editing the case invalidates it.
Scope scope_of(const Case& test);

// Of the first operation of a valid case.
inline Signature signature_of(const Case& test) {
  return signature_of(test.model, test.graph(), test.graph().operations.front());
}

inline bool is_one_operation(const Case& test) {
  return test.model.graphs.size() == 1 && test.graph().operations.size() == 1;
}

bool has_subgraph(const Graph& graph, const Operation& operation);

// The frame's operation alone. All but its attributes are inputs, fed with what the frame knows,
// and its outputs have no shape and no binding.
Case case_of_operation(const Frame& frame);

// The position of the first output that has an undeclared size of two bytes or more.
std::optional<size_t> output_to_shorten(const Case& test);

bool uses_op(const Graph& graph, std::string_view op);
bool uses_op(const Model& model, std::string_view op);

bool is_attribute(const Graph& graph, int index);

// An input keeps its place and has no value. An attribute is removed.
void take_away(Case& test, int index);

// The data for the numbers that an expression gives. A number that is no place among a string's
// choices stands for a string that is none of them.
Bytes encode_for(const Slot& slot, const Operand& operand, const Extents& shape,
                 std::vector<Wide> values);

}  // namespace nnconform
