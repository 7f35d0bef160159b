#pragma once

#include <map>
#include <set>

#include "formats/onnx/messages.h"
#include "formats/onnx/reader.h"
#include "formats/onnx/tensor_decoder.h"

namespace nnconform::onnx_format {

// An operand, and the graph that it belongs to.
struct Value {
  int graph = 0;
  int index = -1;

  bool omitted() const { return index < 0; }
};

// Puts an NamedModel together, and keeps its lists in step. It resolves no names.
class Assembly {
 public:
  explicit Assembly(Budget& budget) : budget_(budget) { result_.model.op_set = &kOnnx; }

  NamedModel finish() && { return std::move(result_); }

  Graph& graph(int index) { return result_.model.graphs[index]; }
  Operand& operand(Value value) { return graph(value.graph).operands[value.index]; }
  Typing& typing(Value value) { return result_.typings[value.graph][value.index]; }
  OperandName& label(Value value) { return result_.names[value.graph].operands[value.index]; }

  int add_graph(int parent);
  Value add(int graph, Operand operand, Typing typing, std::string name);
  Value add_untyped(int graph, Lifetime lifetime, std::string name);
  Value add_constant(int graph, DecodedTensor tensor, std::string name);
  // An empty constant in place of `kind` of thing, such as "a list of graphs".
  Value add_placeholder(int graph, const std::string& kind, std::string name);
  void add_operation(int graph, Operation operation, OperationName name);
  // Makes it the next output of a graph, through an Identity of that version if need be.
  Value add_output(int graph, Value value, std::string name, int version);

  // Adds what a declaration says. Throws InvalidOnnx if it contradicts what is known.
  void declare(Value value, const ValueInfoMessage& declared);

  // Its index in a graph. A value of an enclosing graph is captured by each graph on the way.
  int reach(int graph, Value value);
  // Gives each subgraph of one operation all that any of them captures, and returns those operands.
  std::vector<int> share_captures(int graph, const std::vector<int>& subgraphs);

  void note(std::string text);
  void note_out_of_scope(Value value, const std::string& kind);

 private:
  struct Nesting {
    int parent;
    std::map<int, int> captured;  // From the parent's operands to this graph's.
  };

  Value add_like(int graph, Value original, Lifetime lifetime);

  Budget& budget_;
  NamedModel result_;
  std::vector<Nesting> nesting_;
  std::set<std::string> kinds_noted_;
};

}  // namespace nnconform::onnx_format
