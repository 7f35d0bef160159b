#include "validator/expr/geometry.h"

namespace nnconform::expr {
namespace {

// Aligns two shapes at their last axis and combines each pair of extents.
template <class Combine>
auto each_aligned(const List<Int>& a, const List<Int>& b, Combine combine) {
  const auto extent = [](const List<Int>& shape, size_t from_end) {
    return from_end <= shape.items.size() ? shape.items[shape.items.size() - from_end] : Int(1);
  };
  List<decltype(combine(Int(), Int()))> result;
  result.known = a.known && b.known;
  if (!result.known) return result;
  for (size_t from_end = std::max(a.items.size(), b.items.size()); from_end > 0; --from_end) {
    result.items.push_back(combine(extent(a, from_end), extent(b, from_end)));
  }
  return result;
}

}  // namespace

Bool broadcastable(const List<Int>& a, const List<Int>& b) {
  return all(each_aligned(
      a, b, [](Int x, Int y) { return equal(x, y) || equal(x, Int(1)) || equal(y, Int(1)); }));
}

List<Int> broadcast(const List<Int>& a, const List<Int>& b) {
  return each_aligned(a, b, [](Int x, Int y) {
    if (x.known && x.value != 1) return x;
    return y.known && y.value != 1 ? y : choose(equal(x, y), x, Int());
  });
}

}  // namespace nnconform::expr
