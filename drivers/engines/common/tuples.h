// Lists of arguments for an engine's functions, put together from pieces.
#pragma once

#include <tuple>

namespace nnconform::engines {

template <class... Members>
std::tuple<Members...> as_tuple(const std::tuple<Members...>& tuple) {
  return tuple;
}

template <class Single>
std::tuple<Single> as_tuple(const Single& single) {
  return {single};
}

// One tuple, in which each tuple among the pieces is replaced by its members.
template <class... Pieces>
auto flattened(const Pieces&... pieces) {
  return std::tuple_cat(as_tuple(pieces)...);
}

}  // namespace nnconform::engines
