#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "library/array.h"
#include "validator/diagnostic.h"

// One use of an operation, as a person writes it. See docs/how-to/test-a-kernel-in-python.md.
namespace nnconform::library {

// A number with no type of its own. It takes the one that the operation needs.
struct Number {
  enum class Kind : uint8_t { Bool, Integer, Real };

  Wide value;
  Kind kind;

  bool operator==(const Number&) const = default;
};

// What is given for an operand. An Element stands for the number that the op set gives that type.
struct Value {
  using List = std::vector<Value>;

  Value() = default;
  Value(std::nullopt_t) {}
  Value(Number number) : held(number) {}
  template <class T>
  requires std::is_arithmetic_v<T> Value(T number)
      : held(Number{static_cast<Wide>(number), std::is_same_v<T, bool> ? Number::Kind::Bool
                                               : std::is_integral_v<T> ? Number::Kind::Integer
                                                                       : Number::Kind::Real}) {}
  Value(const char* text) : held(std::string(text)) {}
  Value(std::string text) : held(std::move(text)) {}
  Value(std::string_view text) : held(std::string(text)) {}
  Value(Element element) : held(element) {}
  Value(Array array) : held(std::move(array)) {}
  template <class T>
  requires(EigenTensor<T> || EigenMatrix<T> ||
           (FlatValues<T> && !std::convertible_to<T, std::string_view>)) Value(const T& values)
      : held(Array(values)) {}
  template <Storable T>
  Value(const TensorView<T>& tensor) : held(Array(tensor)) {}
  Value(std::initializer_list<Value> items) : held(List(items)) {}
  Value(List items) : held(std::move(items)) {}
  Value(const std::vector<Array>& items) : held(List(items.begin(), items.end())) {}

  bool is_absent() const { return std::holds_alternative<std::monostate>(held); }
  bool operator==(const Value&) const = default;

  std::variant<std::monostate, Number, std::string, Element, Array, List> held;
};

struct Argument {
  std::string name;  // Of an input or an attribute, as the spec or the standard has it.
  Value value;

  bool operator==(const Argument&) const = default;
};

// NOLINTBEGIN(readability-redundant-member-init): a caller can then omit them under -Wextra

// What the inputs do not decide about an output.
struct Output {
  std::optional<Element> element = {};
  Quantization quantization = {};

  bool operator==(const Output&) const = default;
};

struct Call {
  std::string op;
  std::string opset = {};  // "nnapi", "onnx" or "onnx:13". If empty, the op's spelling decides.
  std::vector<Value> positional = {};
  std::vector<Argument> operands = {};
  std::vector<Output> outputs = {};  // If empty, the fewest that the operation can have.

  // These two widen the bounds, and do not change the reference's result.
  bool relaxed = false;
  std::string float32_as = "fp32";  // Or "tf32", "fp16" or "bf16".
};

// NOLINTEND(readability-redundant-member-init)

// The operation cannot be called that way. The text names the operand and the cause.
class InvalidCall : public std::invalid_argument {
 public:
  explicit InvalidCall(const std::string& cause) : invalid_argument(cause) {}
  explicit InvalidCall(Diagnostics broken)
      : invalid_argument(to_string(broken)), diagnostics(std::move(broken)) {}

  Diagnostics diagnostics;  // Empty unless it breaks a rule that has an id.
};

}  // namespace nnconform::library
