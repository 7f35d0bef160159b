#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "validator/expr/small_vector.h"
#include "validator/expr/value.h"

// The lists of the spec language. A list's length may be known while some of its items are not.
namespace nnconform::expr {

// `range` and `*` give an unknown list beyond this, so a declared extent cannot exhaust memory.
inline constexpr int64_t kLongestMadeList = int64_t{1} << 20;

template <class T>
struct List {
  List() {}  // NOLINT(modernize-use-equals-default): that would zero the items' storage.

  std::conditional_t<std::is_trivially_copyable_v<T>, SmallVector<T>, std::vector<T>> items;
  bool known = false;
};

template <class T, class... Items>
List<T> list_of(const Items&... items) {
  List<T> list;
  list.known = true;
  (list.items.push_back(items), ...);
  return list;
}

template <class T>
Int len(const List<T>& list) {
  return list.known ? Int(std::ssize(list.items)) : Int();
}

// Counts a negative axis or index from the end.
inline Int wrap(Int axis, Int rank) { return choose(axis < Int(0), axis + rank, axis); }

template <class T>
T at(const List<T>& list, Int index) {
  const int64_t length = std::ssize(list.items);
  const int64_t position = index.value < 0 ? index.value + length : index.value;
  return list.known && index.known && position >= 0 && position < length ? list.items[position]
                                                                         : T();
}

template <class T>
List<T> slice(const List<T>& list, Int start, Int stop) {
  const Int first = clamp(wrap(start, len(list)), Int(0), len(list));
  const Int last = clamp(wrap(stop, len(list)), first, len(list));
  if (!first.known || !last.known) return {};
  List<T> part = list_of<T>();
  for (int64_t i = first.value; i < last.value; ++i) part.items.push_back(list.items[i]);
  return part;
}

template <class T>
List<T> operator+(List<T> a, const List<T>& b) {
  if (!a.known || !b.known) return {};
  for (const T& item : b.items) a.items.push_back(item);
  return a;
}

template <class T>
List<T> operator*(const List<T>& list, Int times) {
  if (!is_true(len(list) * times <= Int(kLongestMadeList))) return {};
  List<T> result = list_of<T>();
  while (std::ssize(result.items) < (len(list) * times).value) result = std::move(result) + list;
  return result;
}

List<Int> range(Int start, Int stop);
inline List<Int> range(Int stop) { return range(Int(0), stop); }

// `[make(item) for item in list]`
template <class T, class Make>
auto each(const List<T>& list, Make make) {
  List<decltype(make(std::declval<const T&>()))> result;
  result.known = list.known;
  result.items.reserve(list.items.size());
  for (const T& item : list.items) result.items.push_back(make(item));
  return result;
}

// `[item for item in list if keep(item)]`
template <class T, class Keep>
List<T> only(const List<T>& list, Keep keep) {
  if (!list.known) return {};
  List<T> result = list_of<T>();
  for (const T& item : list.items) {
    const Bool kept = keep(item);
    if (!kept.known) return {};
    if (kept.value) result.items.push_back(item);
  }
  return result;
}

template <class T, class Combine>
T fold(const List<T>& list, T start, Combine combine) {
  if (!list.known) return {};
  for (const T& item : list.items) start = combine(start, item);
  return start;
}

Bool all(const List<Bool>& list);
Bool any(const List<Bool>& list);
inline Bool all_or_none(const List<Bool>& list) { return all(list) || !any(list); }
Int sum(const List<Int>& list);
Int product(const List<Int>& list);
template <class T>
T min(const List<T>& list) {
  return fold(list, at(list, Int(0)), [](T a, T b) { return min(a, b); });
}
template <class T>
T max(const List<T>& list) {
  return fold(list, at(list, Int(0)), [](T a, T b) { return max(a, b); });
}

// The first item that is known. Of lists, item by item.
Int common(const List<Int>& list);
List<Int> common(const List<List<Int>>& lists);

template <class T>
Bool equal(const List<T>& a, const List<T>& b) {
  Bool same = equal(len(a), len(b));
  for (size_t i = 0; i < std::min(a.items.size(), b.items.size()); ++i) {
    same = same && equal(a.items[i], b.items[i]);
  }
  return same;
}

template <class T>
Bool contains(const List<T>& list, const T& wanted) {
  if (!list.known) return {};
  Bool found(false);
  for (const T& item : list.items) found = found || equal(item, wanted);
  return found;
}

Bool distinct(const List<Int>& list);

template <class T>
List<T> choose(Bool condition, const List<T>& a, const List<T>& b) {
  if (condition.known) return condition.value ? a : b;
  if (!is_true(equal(len(a), len(b)))) return {};
  return each(range(len(a)), [&](Int i) { return choose(condition, at(a, i), at(b, i)); });
}

template <class T>
List<T> reversed(List<T> list) {
  std::reverse(list.items.begin(), list.items.end());
  return list;
}

template <class T>
List<Maybe<T>> sorted(List<Maybe<T>> list) {
  const auto is_ordered = [](Maybe<T> item) { return is_true(equal(item, item)); };
  if (!std::all_of(list.items.begin(), list.items.end(), is_ordered)) return {};
  std::sort(list.items.begin(), list.items.end(), [](auto a, auto b) { return a.value < b.value; });
  return list;
}

template <class T>
List<T> flatten(const List<List<T>>& lists) {
  if (!lists.known) return {};
  List<T> flat = list_of<T>();
  for (const List<T>& list : lists.items) flat = std::move(flat) + list;
  return flat;
}

// The list with one item changed.
template <class T>
List<T> replace(const List<T>& list, Int index, const T& item) {
  const Int position = wrap(index, len(list));
  return each(range(len(list)),
              [&](Int i) { return choose(equal(i, position), item, at(list, i)); });
}

// Cuts a flat list into rows of `width` items.
template <class T>
List<List<T>> rows(const List<T>& list, Int width) {
  if (!list.known || !is_true(width > Int(0))) return {};
  List<List<T>> result = list_of<List<T>>();
  for (Int start(0); is_true(start + width <= len(list)); start = start + width) {
    result.items.push_back(slice(list, start, start + width));
  }
  return result;
}

// Pairs, as far as the shorter list goes.
template <class T>
List<List<T>> zip(const List<T>& a, const List<T>& b) {
  if (!a.known || !b.known) return {};
  List<List<T>> result = list_of<List<T>>();
  for (size_t i = 0; i < std::min(a.items.size(), b.items.size()); ++i) {
    result.items.push_back(list_of<T>(a.items[i], b.items[i]));
  }
  return result;
}

// Compiled once, in list.cpp, and not again for each op.
extern template List<Int> slice(const List<Int>&, Int, Int);
extern template List<Int> operator+(List<Int>, const List<Int>&);
extern template List<Int> operator*(const List<Int>&, Int);
extern template Bool equal(const List<Int>&, const List<Int>&);
extern template List<Int> choose(Bool, const List<Int>&, const List<Int>&);
extern template List<Int> sorted(List<Int>);
extern template List<Int> flatten(const List<List<Int>>&);
extern template List<Int> replace(const List<Int>&, Int, const Int&);
extern template List<List<Int>> rows(const List<Int>&, Int);
extern template List<List<Real>> rows(const List<Real>&, Int);
extern template List<List<Int>> zip(const List<Int>&, const List<Int>&);

}  // namespace nnconform::expr
