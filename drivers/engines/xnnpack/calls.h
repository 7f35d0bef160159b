// Deferred calls of an operator's functions. Among their arguments, a tuple stands for its members,
// and a Tensor or a vector for its address.
#pragma once

#include <xnnpack.h>

#include "drivers/engines/common/listing.h"
#include "drivers/engines/common/plan/program.h"
#include "drivers/engines/common/tuples.h"

namespace nnconform::engines::xnn {

using Create = std::function<xnn_status(plan::Memory&, xnn_operator_t*)>;
using Setup = std::function<xnn_status(plan::Memory&, xnn_operator_t, pthreadpool_t)>;

// All that comes before an operator runs.
struct Call {
  Create create;
  Setup setup;
  std::function<std::string()> text;
};

namespace detail {

struct Address {
  void* address;
  template <class Element>
  operator Element*() const {
    return static_cast<Element*>(address);
  }
};

inline Address resolve(plan::Memory& memory, const plan::Tensor& tensor) {
  return {memory[tensor]};
}

template <class Element>
const Element* resolve(plan::Memory& /*memory*/, const std::vector<Element>& list) {
  return list.data();
}

template <class Number>
Number resolve(plan::Memory& /*memory*/, const Number& number) {
  return number;
}

inline std::string text_of(const plan::Tensor& tensor) { return to_string(tensor); }
inline std::string text_of(std::nullptr_t /*none*/) { return "NULL"; }

template <class Value>
std::string text_of(const Value& value) {
  if constexpr (requires { +value; }) {
    return (std::ostringstream() << +value).str();
  } else if constexpr (requires { value.zero_point; }) {
    return "{" + text_of(value.zero_point) + ", " + text_of(value.scale) + "}";
  } else if constexpr (requires { value.begin(); }) {
    return "[" + joined(value, [](const auto& each) { return text_of(each); }) + "]";
  } else {
    return "{...}";  // A union, whose member in use only the operator knows.
  }
}

template <class Arguments>
std::string list_of(const Arguments& arguments) {
  const auto texts = [](const auto&... each) { return std::vector<std::string>{text_of(each)...}; };
  return "(" + joined(std::apply(texts, flattened(arguments)), std::identity()) + ")";
}

}  // namespace detail

template <class Function, class... Arguments>
xnn_status call_with(plan::Memory& memory, Function* function, const Arguments&... arguments) {
  return std::apply([&](const auto&... each) { return function(detail::resolve(memory, each)...); },
                    flattened(arguments...));
}

// Takes every argument but the last, which receives the operator.
template <class Function, class Arguments>
Create create(Function* function, const Arguments& arguments) {
  return [=](plan::Memory& memory, xnn_operator_t* made) {
    return call_with(memory, function, arguments, made);
  };
}

// `fixed` is what the operator is created with, and `later` its shapes and its data.
template <class Fixed, class... Later>
auto call_text(const char* name, const Fixed& fixed, const Later&... later) {
  return
      [=] { return name + detail::list_of(fixed) + " on " + detail::list_of(flattened(later...)); };
}

inline constexpr uint32_t kNoFlags = 0;

// Channels, then the strides of the input and the output, for rows with nothing between them.
inline auto dense(size_t channels) { return std::tuple(channels, channels, channels); }

inline auto quantization(const plan::Tensor& tensor) {
  return std::tuple(tensor.format.zero_point, tensor.format.scale);
}

inline auto bounds(plan::Range range, const plan::Tensor& output) {
  const plan::Range stored = plan::stored_range(range, output.format);
  return std::tuple(stored.low, stored.high);
}

inline auto no_bounds(const plan::Tensor& output) {
  return bounds(plan::range_of(Activation::None), output);
}

inline std::vector<size_t> sizes(const Extents& extents) {
  return {extents.begin(), extents.end()};
}

inline auto shape_of(const plan::Tensor& tensor) {
  return std::tuple(tensor.rank(), sizes(tensor.extents));
}

inline auto batch_and_size(const plan::Tensor& image) {
  return std::tuple(image.extents[0], image.extents[1], image.extents[2]);
}

}  // namespace nnconform::engines::xnn
