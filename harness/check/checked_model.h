#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/named_model.h"

namespace nnconform {

// Operations of a model's main graph, by index. Each comes after those that it reads.
using Nodes = std::vector<int>;

// A valid model from a file, with what a check has to know of its main graph.
class CheckedModel {
 public:
  // `shapes` are those that the validator infers.
  CheckedModel(NamedModel file, std::vector<Shape> shapes);

  const Model& model() const { return file_.model; }
  const Graph& graph() const { return file_.model.graphs.front(); }
  const GraphNames& names() const { return file_.names.front(); }
  const std::vector<std::string>& notes() const { return file_.notes; }
  const std::string& operand_name(int index) const { return names().operands[index].name; }

  // That of its first output.
  std::string node_name(int node) const;
  // "'conv1' (Conv)"
  std::string node_text(int node) const;

  // With each node close to those that feed it, as a fusion would want them.
  const Nodes& order() const { return order_; }

  // The node that writes an operand, or -1.
  int writer(int index) const { return writers_[index]; }
  const Nodes& readers(int index) const { return readers_[index]; }
  // It is a constant, or is computed from constants alone.
  bool is_fixed(int index) const { return fixed_[index]; }

  // Empty if the oracle can compute the node.
  const std::string& why_unchecked(int node) const { return why_unchecked_[node]; }

  // The oracle computes it from tensors alone, with no help from the driver.
  bool is_plain(int node) const;

  // A value such as a sequence, which no driver can be fed or asked for.
  bool is_hidden(int index) const { return file_.typings.front()[index] == Typing::OutOfScope; }
  // These nodes, and those that make the hidden values that they read.
  Nodes with_hidden_sources(Nodes nodes) const;
  // The outputs that a driver can be asked for.
  std::vector<int> visible_outputs(int node) const;

  // Files seldom state the types that a node without a spec gives, so a check finds them out.
  std::vector<int> untyped_outputs(int node) const;
  void try_type(std::span<const int> indices, OperandType type);
  void settle_types(std::span<const int> indices, Typing typing);

  const Shape& declared_shape(int index) const { return declared_[index]; }
  // On the inputs of this check, once the oracle has run.
  const Shape& seen_shape(int index) const { return seen_[index]; }
  void see_shape(int index, const Extents& shape) { seen_[index] = shape; }

  // Of what a node reads and writes, as far as that is known.
  int64_t bytes_of(int node) const;

 private:
  void find_unchecked();
  void find_order();

  NamedModel file_;
  std::vector<Shape> declared_;
  std::vector<Shape> seen_;
  std::vector<int> writers_;
  std::vector<Nodes> readers_;
  std::vector<bool> fixed_;
  std::vector<std::string> why_unchecked_;
  Nodes order_;
};

// `extents` are those of --dim, and `precision` is that in which the driver computes float32.
// Throws FormatError, also if the model is invalid.
CheckedModel load_checked_model(const std::string& path,
                                const std::map<std::string, int64_t>& extents, Element precision);

}  // namespace nnconform
