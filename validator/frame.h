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

// What a frame has worked out so far, while nothing in its scope changes.
struct Memo {
  static constexpr size_t kScalars = 64;
  static constexpr size_t kLists = 8;

  void forget() { has_scalar = has_list = 0; }

  SmallVector<expr::Ref, 24> operands;  // The first of each slot.
  uint64_t has_scalar = 0;              // A bit for each.
  uint64_t has_list = 0;
  std::byte scalars[kScalars][sizeof(expr::Int)];
  expr::List<expr::Int> lists[kLists];
};

// What a spec's expressions are evaluated in: one operation, with its operands found by slot.
class Frame {
 public:
  Frame(const Scope& scope, Signature signature)
      : scope_(scope), signature_(std::move(signature)) {}

  // While it lives, the frame works each named value out once.
  class Remembering {
   public:
    explicit Remembering(const Frame& frame);
    Remembering(const Remembering&) = delete;
    Remembering& operator=(const Remembering&) = delete;
    ~Remembering() { frame_.memo_ = nullptr; }

    // To be called when an output's shape changes.
    void forget() { memo_.forget(); }

   private:
    const Frame& frame_;
    Memo memo_;
  };

  const Scope& scope() const { return scope_; }
  const Signature& signature() const { return signature_; }
  const OpTable& table() const { return *signature_.table; }

  // A slot that this form does not list gives an operand that is not present.
  expr::Ref operand(int slot, int member = 0) const {
    return memo_ != nullptr && member == 0 ? memo_->operands[slot] : find_operand(slot, member);
  }
  expr::List<expr::Ref> operands(int slot) const;

  expr::Int version() const { return expr::Int(signature_.version); }
  // A string's place among its slot's choices, or their number if it is none of them.
  expr::Int choice(int slot) const { return expr::at(choices(slot), expr::Int(0)); }
  expr::List<expr::Int> choices(int slot) const;
  // The coarsest element in which a driver may compute the operation.
  Element precision() const;

  // What a shape symbol binds to: unknown if the operand's rank is not one that the slot allows.
  expr::List<expr::Int> extents(int slot) const;

  // `number` tells an op's named values apart. Scalars and lists are numbered separately.
  template <class T>
  expr::Maybe<T> recall(size_t number, Formula<expr::Maybe<T>> formula) const;
  expr::List<expr::Int> recall(size_t number, Formula<expr::List<expr::Int>> formula) const;

  template <class T>
  T drawn(size_t variable) const {
    return variable < scope_.drawn.size() ? expr::from_numbers(scope_.drawn[variable], T()) : T();
  }

  // What the spec demands of a slot's quantization, unknown if it is free.
  expr::Real required_scale(int slot) const;
  expr::Int required_zero_point(int slot) const;

 private:
  expr::Ref find_operand(int slot, int member) const;

  const Scope& scope_;
  Signature signature_;
  mutable Memo* memo_ = nullptr;
};

}  // namespace nnconform
