#pragma once

#include <vector>

#include "validator/expr/geometry.h"
#include "validator/expr/operand.h"
#include "validator/signature.h"

namespace nnconform {

// One graph of a model, with what is known of each of its operands.
struct Scope {
  // Starts from the declarations, which must have passed the operand and graph rules.
  Scope(const Model& whole, int index);

  const Graph& graph() const { return model.graphs[graph_index]; }

  // Makes an operand fully known. The tensor must outlive the scope's use.
  void feed(int index, const Tensor& tensor);

  const Model& model;
  int graph_index;
  std::vector<expr::Facts> facts;
  // While a case is being drawn: shape symbols that no operand has yet, and the spec's own draws.
  std::vector<expr::Numbers> drawn;
};

// What a spec's expressions are evaluated in: one operation, with its operands found by slot.
class Frame {
 public:
  Frame(const Scope& scope, Signature signature)
      : scope_(scope), signature_(std::move(signature)) {}

  const Scope& scope() const { return scope_; }
  const Signature& signature() const { return signature_; }
  const OpTable& table() const { return *signature_.table; }

  // A slot that this form does not list gives an operand that is not present.
  expr::Ref operand(int slot, int member = 0) const;
  expr::List<expr::Ref> operands(int slot) const;

  // What a shape symbol binds to: unknown if the operand's rank is not one that the slot allows.
  expr::List<expr::Int> extents(int slot) const;

  template <class T>
  T drawn(size_t variable) const {
    return variable < scope_.drawn.size() ? expr::from_numbers(scope_.drawn[variable], T()) : T();
  }

  // What the spec demands of a slot's quantization, unknown if it is free.
  expr::Real required_scale(int slot) const;
  expr::Int required_zero_point(int slot) const;

 private:
  const Scope& scope_;
  Signature signature_;
};

}  // namespace nnconform
