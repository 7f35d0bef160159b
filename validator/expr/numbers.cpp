#include "validator/expr/operand.h"

namespace nnconform::expr {

template <class T>
Numbers numbers(const List<Maybe<T>>& list) {
  if (!list.known) return std::nullopt;
  std::vector<Wide> values;
  for (const Maybe<T>& item : list.items) {
    if (!item.known) return std::nullopt;
    values.push_back(static_cast<Wide>(item.value));
  }
  return values;
}

template <class T>
Numbers numbers(Maybe<T> value) {
  return numbers(list_of<Maybe<T>>(value));
}

template <class T>
Maybe<T> from_numbers(const Numbers& values, Maybe<T> unknown) {
  return values ? Maybe<T>(static_cast<T>(values->front())) : unknown;
}

template <class T>
List<Maybe<T>> from_numbers(const Numbers& values, List<Maybe<T>> list) {
  if (!values) return list;
  list.known = true;
  for (const Wide value : *values) list.items.emplace_back(static_cast<T>(value));
  return list;
}

template Numbers numbers(Int);
template Numbers numbers(const List<Int>&);
template Int from_numbers(const Numbers&, Int);
template List<Int> from_numbers(const Numbers&, List<Int>);
template Numbers numbers(Real);
template Numbers numbers(const List<Real>&);
template Real from_numbers(const Numbers&, Real);
template List<Real> from_numbers(const Numbers&, List<Real>);
template Numbers numbers(Bool);
template Numbers numbers(const List<Bool>&);
template Bool from_numbers(const Numbers&, Bool);
template List<Bool> from_numbers(const Numbers&, List<Bool>);

}  // namespace nnconform::expr
