#pragma once

#include <optional>
#include <vector>

#include "model/model.h"
#include "validator/expr/list.h"

// What the spec language can ask about an operand.
namespace nnconform::expr {

// What is known of an operand so far. Validation starts from the declaration and adds inferred
// shapes; an execution adds the rest.
struct Facts {
  Shape shape;
  Bool present;
  std::optional<ByteSpan> data;
};

struct Ref {
  const Model* model = nullptr;
  const Operand* operand = nullptr;  // Null if it is not listed.
  const Facts* facts = nullptr;      // Null in a referenced graph, where only declarations count.
  Bool present;
  Bool nchw = Bool(false);
  int captures = 0;  // Of its operation.
};

List<Int> to_list(const Shape& shape);
// Negative extents must have been refused first.
Shape to_shape(const List<Int>& extents);

// Images read as NHWC whatever their layout.
List<Int> shape(const Ref& ref);
// Puts an NHWC shape into the operand's own layout.
List<Int> in_layout(const Ref& ref, List<Int> nhwc);
Int rank(const Ref& ref);
inline Int size(const Ref& ref) { return product(shape(ref)); }
// As written in the model, with 0 for an unknown extent and no extents for an unknown rank.
List<Int> declared_shape(const Ref& ref);

inline Bool present(const Ref& ref) { return ref.present; }
inline Int type_code(OperandType type) { return Int(static_cast<int64_t>(type)); }
Int type(const Ref& ref);
// The number by which the op set knows its type.
Int type_number(const Ref& ref);
Bool is_integer(const Ref& ref);
Int bits(const Ref& ref);
// The ends of its type's range, or as near as a float32 comes from inside.
Real lowest(const Ref& ref);
Real highest(const Ref& ref);
Real scale(const Ref& ref);
Int zero_point(const Ref& ref);
Int channel_dim(const Ref& ref);
List<Real> channel_scales(const Ref& ref);

// The largest magnitude among its values, which is 0 if it has none.
Real peak(const Ref& ref);
// The relative error of one rounding in the arithmetic that a driver may use for it.
Real roundoff(const Ref& ref);

Int int_value(const Ref& ref);
Real real_value(const Ref& ref);
Bool bool_value(const Ref& ref);
// Tensors read as flat lists in memory order, quantized ones as real numbers. A list of four
// integers with a layout is a shape, and reads as NHWC.
List<Int> int_values(const Ref& ref);
List<Real> real_values(const Ref& ref);
List<Bool> bool_values(const Ref& ref);

// Of a subgraph operand. Its inputs are without those that it captures.
Int graph(const Ref& ref);
List<Ref> inputs(const Ref& ref);
List<Ref> outputs(const Ref& ref);

// Same type and quantization, and declared shapes that agree wherever both are known.
Bool matches(const Ref& a, const Ref& b);

// A value of any type as plain numbers, or nothing if any of it is unknown.
using Numbers = std::optional<std::vector<Wide>>;

template <class T>
Numbers numbers(const List<Maybe<T>>& list);
template <class T>
Numbers numbers(Maybe<T> value);

// The inverses. The second argument only chooses the type.
template <class T>
Maybe<T> from_numbers(const Numbers& values, Maybe<T> unknown);
template <class T>
List<Maybe<T>> from_numbers(const Numbers& values, List<Maybe<T>> list);

}  // namespace nnconform::expr
