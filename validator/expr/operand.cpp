#include "validator/expr/operand.h"

#include <array>
#include <cmath>
#include <cstring>

#include "model/floats.h"
#include "model/quantization.h"

namespace nnconform::expr {
namespace {

const Shape& known_shape(const Ref& ref) {
  static const Shape unknown;
  if (!is_true(ref.present)) return unknown;
  return ref.facts != nullptr ? ref.facts->shape : ref.operand->shape;
}

// A scale of NaN is one that has not been drawn yet. No valid model has one.
bool has_quantization(const Ref& ref) {
  return ref.operand != nullptr && !std::isnan(ref.operand->scale);
}

bool has_data(const Ref& ref) {
  return is_true(ref.present) && ref.facts != nullptr && ref.facts->data.has_value();
}

int32_t int32_at(ByteSpan data, size_t offset) {
  int32_t value = 0;
  std::memcpy(&value, data.data() + offset, sizeof(value));
  return value;
}

// An unsigned integer or a float may be beyond an expression's integers.
template <class T>
Maybe<T> converted(Wide value) {
  if (std::is_same_v<T, int64_t> && !(value >= INT64_MIN && value <= INT64_MAX)) return {};
  return Maybe<T>(static_cast<T>(value));
}

Real toward_zero(Wide limit) {
  const auto nearest = static_cast<float>(limit);
  return Real(std::abs(nearest) > std::abs(limit) ? std::nextafter(nearest, 0.0F) : nearest);
}

template <class T>
Maybe<T> scalar(const Ref& ref) {
  if (!has_data(ref)) return {};
  if (ref.operand->type == OperandType::Int32)
    return Maybe<T>(static_cast<T>(int32_at(*ref.facts->data, 0)));
  return converted<T>(load(ref.operand->type, *ref.facts->data, 0));
}

template <class T>
List<Maybe<T>> values(const Ref& ref) {
  List<Maybe<T>> list;
  if (!has_data(ref)) {
    // The length of a short list, such as a shape, gives a rank before its values arrive.
    constexpr int kShort = 64;
    const Shape& extents = known_shape(ref);
    list.known = fully_known(extents) && element_count(*extents) <= kShort;
    if (list.known) list.items = SmallVector<Maybe<T>>(element_count(*extents));
    return list;
  }
  list.known = true;
  const ByteSpan data = *ref.facts->data;
  list.items.reserve(data.size() / info(ref.operand->type).bytes);
  if (ref.operand->type == OperandType::TensorInt32) {
    for (size_t offset = 0; offset + sizeof(int32_t) <= data.size(); offset += sizeof(int32_t)) {
      list.items.emplace_back(static_cast<T>(int32_at(data, offset)));
    }
    return list;
  }
  if (needs_wide(ref.operand->type)) {
    for (const Wide value : unpack<Wide>(ref.operand->type, data)) {
      list.items.push_back(converted<T>(value));
    }
    return list;
  }
  for (const double value : decode(*ref.operand, *ref.facts->shape, data)) {
    list.items.push_back(converted<T>(value));
  }
  return list;
}

using AxisOrder = std::array<int, 4>;
constexpr AxisOrder kToNhwc = {0, 2, 3, 1};
constexpr AxisOrder kToNchw = {0, 3, 1, 2};

void permute_if_nchw(const Ref& ref, List<Int>& axes, const AxisOrder& order) {
  if (is_false(ref.nchw) || axes.items.size() != order.size()) return;
  const List<Int> given = axes;
  for (size_t axis = 0; axis < order.size(); ++axis) {
    axes.items[axis] = choose(ref.nchw, given.items[order[axis]], given.items[axis]);
  }
}

List<Ref> declared_operands(const Ref& ref, std::vector<int> Graph::*list, int left_out) {
  const Int index = graph(ref);
  if (!index.known) return {};
  const Graph& referenced = ref.model->graphs[index.value];
  List<Ref> refs = list_of<Ref>();
  for (const int operand :
       std::span(referenced.*list).first((referenced.*list).size() - left_out)) {
    refs.items.push_back({ref.model, &referenced.operands[operand], nullptr, Bool(true)});
  }
  return refs;
}

}  // namespace

List<Int> to_list(const Shape& shape) {
  List<Int> list;
  list.known = shape.has_value();
  if (!shape) return list;
  for (const int64_t extent : *shape) {
    list.items.push_back(extent == kUnknownExtent ? Int() : Int(extent));
  }
  return list;
}

Shape to_shape(const List<Int>& extents) {
  if (!extents.known) return std::nullopt;
  Extents shape;
  shape.reserve(extents.items.size());
  for (const Int extent : extents.items) {
    shape.push_back(extent.known ? extent.value : kUnknownExtent);
  }
  return shape;
}

List<Int> shape(const Ref& ref) {
  List<Int> extents = to_list(known_shape(ref));
  permute_if_nchw(ref, extents, kToNhwc);
  return extents;
}

List<Int> in_layout(const Ref& ref, List<Int> nhwc) {
  permute_if_nchw(ref, nhwc, kToNchw);
  return nhwc;
}

Int rank(const Ref& ref) {
  const Shape& extents = known_shape(ref);
  return extents ? Int(std::ssize(*extents)) : Int();
}

List<Int> declared_shape(const Ref& ref) {
  if (ref.operand == nullptr) return {};
  if (!ref.operand->shape) return list_of<Int>();
  return each(to_list(ref.operand->shape), [](Int extent) { return first_known(extent, Int(0)); });
}

Int type(const Ref& ref) { return ref.operand != nullptr ? type_code(ref.operand->type) : Int(); }

Int type_number(const Ref& ref) {
  return ref.operand != nullptr ? Int(ref.model->op_set->type_code(ref.operand->type)) : Int();
}

Bool is_integer(const Ref& ref) {
  return ref.operand != nullptr ? Bool(nnconform::is_integer(ref.operand->type)) : Bool();
}

Int bits(const Ref& ref) {
  return ref.operand != nullptr ? Int(element_of(ref.operand->type).bits) : Int();
}

Real lowest(const Ref& ref) {
  return ref.operand != nullptr ? toward_zero(element_of(ref.operand->type).lowest) : Real();
}

Real highest(const Ref& ref) {
  return ref.operand != nullptr ? toward_zero(element_of(ref.operand->type).highest) : Real();
}

Real scale(const Ref& ref) { return has_quantization(ref) ? Real(ref.operand->scale) : Real(); }

Int zero_point(const Ref& ref) {
  return has_quantization(ref) ? Int(ref.operand->zero_point) : Int();
}

Int channel_dim(const Ref& ref) {
  if (ref.operand == nullptr || !ref.operand->channel_quant) return {};
  return Int(ref.operand->channel_quant->dim);
}

List<Real> channel_scales(const Ref& ref) {
  if (ref.operand == nullptr || !ref.operand->channel_quant) return {};
  List<Real> scales = list_of<Real>();
  for (const float channel : ref.operand->channel_quant->scales) scales.items.emplace_back(channel);
  return scales;
}

Real peak(const Ref& ref) {
  if (is_false(ref.present)) return Real(0);
  return fold(values<float>(ref), Real(0),
              [](Real a, Real b) { return std::isfinite(b.value) ? max(a, abs(b)) : a; });
}

Real roundoff(const Ref& ref) {
  if (ref.operand == nullptr) return {};
  return Real(static_cast<float>(unit_roundoff(computed_in(*ref.model, ref.operand->type))));
}

Int int_value(const Ref& ref) { return scalar<int64_t>(ref); }
Real real_value(const Ref& ref) { return scalar<float>(ref); }
Bool bool_value(const Ref& ref) { return scalar<bool>(ref); }

List<Int> int_values(const Ref& ref) {
  List<Int> list = values<int64_t>(ref);
  if (is_true(equal(rank(ref), Int(1)))) permute_if_nchw(ref, list, kToNhwc);
  return list;
}
List<Real> real_values(const Ref& ref) { return values<float>(ref); }
List<Bool> bool_values(const Ref& ref) { return values<bool>(ref); }

Int graph(const Ref& ref) {
  const bool refers = ref.operand != nullptr && ref.operand->lifetime == Lifetime::Subgraph;
  return refers ? Int(ref.operand->graph) : Int();
}

List<Ref> inputs(const Ref& ref) { return declared_operands(ref, &Graph::inputs, ref.captures); }
List<Ref> outputs(const Ref& ref) { return declared_operands(ref, &Graph::outputs, 0); }

Bool matches(const Ref& a, const Ref& b) {
  if (a.operand == nullptr || b.operand == nullptr) return {};
  return Bool(a.operand->type == b.operand->type && same_quantization(*a.operand, *b.operand) &&
              compatible(a.operand->shape, b.operand->shape));
}

}  // namespace nnconform::expr
