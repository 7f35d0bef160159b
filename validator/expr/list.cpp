#include "validator/expr/list.h"

namespace nnconform::expr {

List<Int> range(Int start, Int stop) {
  List<Int> result;
  result.known = is_true(stop - start <= Int(kLongestMadeList));
  for (int64_t i = start.value; result.known && i < stop.value; ++i) result.items.emplace_back(i);
  return result;
}

Bool all(const List<Bool>& list) {
  return fold(list, Bool(true), [](Bool a, Bool b) { return a && b; });
}
Bool any(const List<Bool>& list) {
  return fold(list, Bool(false), [](Bool a, Bool b) { return a || b; });
}
Int sum(const List<Int>& list) {
  return fold(list, Int(0), [](Int a, Int b) { return a + b; });
}
Int product(const List<Int>& list) {
  return fold(list, Int(1), [](Int a, Int b) { return a * b; });
}

Int common(const List<Int>& list) {
  return fold(list, Int(), [](Int a, Int b) { return first_known(a, b); });
}
List<Int> common(const List<List<Int>>& lists) {
  return fold(lists, List<Int>(), [](const List<Int>& a, const List<Int>& b) {
    if (!a.known) return b;
    return each(range(len(a)), [&](Int i) { return first_known(at(a, i), at(b, i)); });
  });
}

Bool distinct(const List<Int>& list) {
  SmallVector<int64_t> seen;
  for (const Int item : list.items) {
    if (item.known) seen.push_back(item.value);
  }
  std::sort(seen.begin(), seen.end());
  if (std::adjacent_find(seen.begin(), seen.end()) != seen.end()) return Bool(false);
  return list.known && seen.size() == list.items.size() ? Bool(true) : Bool();
}

template List<Int> slice(const List<Int>&, Int, Int);
template List<Int> operator+(List<Int>, const List<Int>&);
template List<Int> operator*(const List<Int>&, Int);
template Bool equal(const List<Int>&, const List<Int>&);
template List<Int> choose(Bool, const List<Int>&, const List<Int>&);
template List<Int> sorted(List<Int>);
template List<Int> flatten(const List<List<Int>>&);
template List<Int> replace(const List<Int>&, Int, const Int&);
template List<List<Int>> rows(const List<Int>&, Int);
template List<List<Real>> rows(const List<Real>&, Int);
template List<List<Int>> zip(const List<Int>&, const List<Int>&);

}  // namespace nnconform::expr
