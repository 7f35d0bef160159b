#include "validator/expr/operand.h"

#include <cmath>

#include "model/layout.h"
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

template <class T>
Maybe<T> scalar(const Ref& ref) {
  if (!has_data(ref)) return {};
  return Maybe<T>(static_cast<T>(load(ref.operand->type, *ref.facts->data, 0)));
}

template <class T>
List<Maybe<T>> values(const Ref& ref) {
  if (!has_data(ref)) {
    // The length of a short list, such as a shape, gives a rank before its values arrive.
    constexpr int kShort = 64;
    const Int count = product(to_list(known_shape(ref)));
    return is_true(count <= Int(kShort)) ? list_of<Maybe<T>>(Maybe<T>()) * count : List<Maybe<T>>();
  }
  List<Maybe<T>> list = list_of<Maybe<T>>();
  for (const double value : decode(*ref.operand, *ref.facts->shape, *ref.facts->data)) {
    list.items.emplace_back(static_cast<T>(value));
  }
  return list;
}

template <class Permute>
List<Int> permuted_if_nchw(const Ref& ref, List<Int> axes, Permute permute) {
  if (is_false(ref.nchw) || axes.items.size() != 4) return axes;
  return choose(ref.nchw, List<Int>(permute(axes.items)), axes);
}

List<Ref> declared_operands(const Ref& ref, std::vector<int> Graph::*list) {
  const Int index = graph(ref);
  if (!index.known) return {};
  const Graph& referenced = ref.model->graphs[index.value];
  List<Ref> refs = list_of<Ref>();
  for (const int operand : referenced.*list) {
    refs.items.push_back({ref.model, &referenced.operands[operand], nullptr, Bool(true)});
  }
  return refs;
}

}  // namespace

List<Int> to_list(const Shape& shape) {
  if (!shape) return {};
  List<Int> list = list_of<Int>();
  list.items.reserve(shape->size());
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
  return permuted_if_nchw(ref, std::move(extents), axes_to_nhwc<Int>);
}

List<Int> in_layout(const Ref& ref, const List<Int>& nhwc) {
  return permuted_if_nchw(ref, nhwc, axes_to_nchw<Int>);
}

Int rank(const Ref& ref) {
  const Shape& extents = known_shape(ref);
  return extents ? Int(std::ssize(*extents)) : Int();
}

List<Int> declared_shape(const Ref& ref) {
  if (ref.operand == nullptr) return {};
  return each(to_list(ref.operand->shape.value_or(Extents{})),
              [](Int extent) { return first_known(extent, Int(0)); });
}

Int type(const Ref& ref) { return ref.operand != nullptr ? type_code(ref.operand->type) : Int(); }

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
  const Storage storage = info(ref.operand->type).storage;
  const bool half = storage == Storage::F16 || (storage == Storage::F32 && ref.model->relaxed);
  return Real(half ? 0x1p-11F : 0x1p-24F);
}

Int int_value(const Ref& ref) { return scalar<int64_t>(ref); }
Real real_value(const Ref& ref) { return scalar<float>(ref); }
Bool bool_value(const Ref& ref) { return scalar<bool>(ref); }

List<Int> int_values(const Ref& ref) {
  if (!is_true(equal(rank(ref), Int(1)))) return values<int64_t>(ref);
  return permuted_if_nchw(ref, values<int64_t>(ref), axes_to_nhwc<Int>);
}
List<Real> real_values(const Ref& ref) { return values<float>(ref); }
List<Bool> bool_values(const Ref& ref) { return values<bool>(ref); }

Int graph(const Ref& ref) {
  const bool refers = ref.operand != nullptr && ref.operand->lifetime == Lifetime::Subgraph;
  return refers ? Int(ref.operand->graph) : Int();
}

List<Ref> inputs(const Ref& ref) { return declared_operands(ref, &Graph::inputs); }
List<Ref> outputs(const Ref& ref) { return declared_operands(ref, &Graph::outputs); }

Bool matches(const Ref& a, const Ref& b) {
  if (a.operand == nullptr || b.operand == nullptr) return {};
  return Bool(a.operand->type == b.operand->type && same_quantization(*a.operand, *b.operand) &&
              compatible(a.operand->shape, b.operand->shape));
}

}  // namespace nnconform::expr
