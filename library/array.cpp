#include "library/array.h"

#include <stdexcept>

#include <fmt/core.h>

#include "library/given.h"

namespace nnconform::library {

void Array::require(Element wanted, int64_t rank) const {
  if (const std::string flaw = flaw_of(*this); !flaw.empty())
    throw std::invalid_argument("the array " + flaw);
  if (wanted == element && rank == std::ssize(shape)) return;
  throw std::invalid_argument(fmt::format("the array is {} {}, and is read as {} of rank {}",
                                          info(element).name, to_string(shape), info(wanted).name,
                                          rank));
}

Bytes Array::reordered(bool from_column_major) const {
  Bytes result(data.size());
  const int64_t count = element_count(shape);
  const int64_t width = count == 0 ? 0 : std::ssize(data) / count;
  for (int64_t by_rows = 0; by_rows < count; ++by_rows) {
    int64_t by_columns = 0;
    int64_t rest = by_rows;
    for (size_t axis = shape.size(); axis-- > 0; rest /= shape[axis])
      by_columns = by_columns * shape[axis] + rest % shape[axis];
    const int64_t from = from_column_major ? by_columns : by_rows;
    const int64_t to = from_column_major ? by_rows : by_columns;
    std::copy_n(&data[from * width], width, &result[to * width]);
  }
  return result;
}

}  // namespace nnconform::library
