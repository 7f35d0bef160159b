#include "kernels/call.h"

#include <algorithm>
#include <limits>

#include "kernels/activation.h"
#include "kernels/packed_weights.h"
#include "kernels/transposition.h"
#include "model/layout.h"
#include "model/quantization.h"

namespace nnconform {
namespace {

static_assert(std::numeric_limits<Wide>::digits >= 64, "long double must hold 64-bit integers");

// What the elements of a kernel's tensor pass through on their way in and out.
template <class T>
using Carrier =
    std::conditional_t<std::is_same_v<T, Wide> || std::is_same_v<T, int64_t>, Wide, double>;

// Hooks work on doubles. An element that they leave alone keeps all its digits.
template <class Number, class Hook>
void show_to(Hook hook, std::vector<Number>& values) {
  if constexpr (std::is_same_v<Number, double>) {
    hook(values);
  } else {
    std::vector<double> shown(values.begin(), values.end());
    hook(shown);
    values.resize(shown.size());
    for (size_t i = 0; i < shown.size(); ++i) {
      if (shown[i] != static_cast<double>(values[i])) values[i] = shown[i];
    }
  }
}

// An integer bias counts in units of the product of two scales, one product a channel.
template <class Number>
void scale_bias(std::vector<Number>& values, const Operand& first, const Operand& second) {
  for (size_t i = 0; i < values.size(); ++i) {
    const float scale = second.channel_quant ? second.channel_quant->scales.at(i) : second.scale;
    values[i] *= static_cast<double>(first.scale) * scale;
  }
}

template <class To, class From>
std::vector<To> converted(std::vector<From> values) {
  if constexpr (std::is_same_v<To, From>) {
    return values;
  } else {
    return std::vector<To>(values.begin(), values.end());
  }
}

}  // namespace

template <class T>
kernels::Buffer<T>& KernelCall::hold(int slot, int member) {
  return std::get<std::list<Held<T>>>(held_).emplace_back(Held<T>{slot, member}).buffer;
}

void KernelCall::fence_tensors() {
  // Making a case takes several runs, so both ends get their turn.
  thread_local bool at_end = false;
  at_end = !at_end;
  fenced_side_ = at_end ? kernels::Fence::Side::End : kernels::Fence::Side::Start;
}

template <class T>
void KernelCall::fence_in(int slot, kernels::Buffer<T>& buffer) {
  if (!fenced_side_) return;
  buffer.fence = &fences_.emplace_back(frame_.table().slots[slot].name, *fenced_side_);
  buffer.fence->hold(std::as_bytes(std::span(buffer.values)));
}

template <class Number>
std::vector<Number> KernelCall::decoded(int slot, const expr::Ref& ref) const {
  const Slot& spec = frame_.table().slots[slot];
  const Operand& operand = *ref.operand;
  const Extents& shape = *ref.facts->shape;
  std::vector<Number> values = spec.view == View::Stored
                                   ? unpack<Number>(operand.type, *ref.facts->data)
                                   : decode<Number>(operand, shape, *ref.facts->data);
  if (spec.view == View::Real && spec.bias_of[0] != kNoSlot && !is_float(operand.type)) {
    scale_bias(values, *frame_.operand(spec.bias_of[0]).operand,
               *frame_.operand(spec.bias_of[1]).operand);
  }
  if (!is_true(ref.nchw)) return values;
  return shape.size() == 1 ? axes_to_nhwc(values) : image_to_nhwc(values, shape);
}

template <class T>
kernels::Input<T> KernelCall::input(int slot, int member) {
  kernels::Buffer<T>& buffer = hold<T>(slot, member);
  if (const expr::Ref ref = frame_.operand(slot, member); is_true(ref.present)) {
    std::vector values = decoded<Carrier<T>>(slot, ref);
    if (hooks_ != nullptr && (std::is_floating_point_v<T> || is_integer(ref.operand->type))) {
      show_to([&](auto& shown) { hooks_->input(frame_, slot, member, shown); }, values);
    }
    buffer = {plain(expr::shape(ref)), converted<T>(std::move(values)), true, ref.operand->type};
  }
  fence_in(slot, buffer);
  return kernels::Input<T>(buffer);
}

template <class T>
kernels::Output<T> KernelCall::output(int slot, int member) {
  kernels::Buffer<T>& buffer = hold<T>(slot, member);
  const kernels::Output<T> output(buffer);
  const expr::Ref ref = frame_.operand(slot, member);
  buffer.present = is_true(ref.present);
  if (buffer.present) buffer.type = ref.operand->type;
  if (buffer.present && !frame_.table().slots[slot].sized_by_kernel) {
    output.resize(plain(expr::shape(ref)));
  }
  fence_in(slot, buffer);
  return output;
}

template <>
kernels::Input<kernels::Stored> KernelCall::input(int slot, int member) {
  const expr::Ref ref = frame_.operand(slot, member);
  if (!is_true(ref.present) || !ref.facts->data) return {};
  kernels::StoredInput input = {ref.operand, *ref.facts->shape, *ref.facts->data};
  if (packed_ != nullptr) input.packed = packed_->find(input.data);
  if (is_true(ref.nchw)) {
    if (results_.empty()) return {};  // An image is never packed.
    Bytes& nhwc = transposed_inputs_.emplace_back(input.data.size());
    transpose_stored(info(ref.operand->type).bytes, input.data, input.shape[1],
                     input.shape[2] * input.shape[3], nhwc.data());
    input = {ref.operand, axes_to_nhwc(input.shape), nhwc};
  }
  return {std::move(input)};
}

template <>
kernels::Output<kernels::Stored> KernelCall::output(int slot, int member) {
  const expr::Ref ref = frame_.operand(slot, member);
  if (!is_true(ref.present) || results_.empty()) return {};
  Tensor& result = raw_output(slot, member);
  result.shape = *ref.facts->shape;
  const int64_t size = byte_size(ref.operand->type, result.shape);
  const bool is_first = &result == &results_[frame_.signature().operation->outputs.front()];
  const bool has_destination = is_first && !destination_.empty();
  if (!has_destination) result.data.resize(size);
  std::byte* place = has_destination ? destination_.data() : result.data.data();
  if (!is_true(ref.nchw))
    return {{ref.operand, place, activation(), result.shape, is_first ? &same_as_ : nullptr}};
  transposed_outputs_.push_back({slot, Bytes(size), place});
  return {{ref.operand, transposed_outputs_.back().nhwc.data(), activation(),
           axes_to_nhwc(result.shape)}};
}

kernels::RawInput KernelCall::raw_input(int slot, int member) const {
  const expr::Ref ref = frame_.operand(slot, member);
  if (!is_true(ref.present)) return {.absent = true};
  return {*ref.facts->shape, Bytes(ref.facts->data->begin(), ref.facts->data->end())};
}

kernels::RawOutput KernelCall::raw_output(int slot, int member) {
  return results_[frame_.signature().operands(slot)[member]];
}

std::string_view KernelCall::text(int slot, expr::Int place) const {
  return place.known ? frame_.table().slots[slot].choices[place.value] : "";
}

std::vector<std::string_view> KernelCall::text(int slot,
                                               const expr::List<expr::Int>& places) const {
  std::vector<std::string_view> texts;
  for (const expr::Int place : places.items) texts.push_back(text(slot, place));
  return texts;
}

std::vector<double> plain(const expr::List<expr::Real>& list) {
  std::vector<double> values;
  for (const expr::Real item : list.items) values.push_back(item.value);
  return values;
}

FusedActivation KernelCall::activation() const {
  const int slot = frame_.table().fused_activation;
  if (slot == kNoSlot) return FusedActivation::None;
  return static_cast<FusedActivation>(plain(int_value(frame_.operand(slot))));
}

template <class Number>
void KernelCall::store(int slot, int member, Extents shape, std::vector<Number> values) {
  const expr::Ref ref = frame_.operand(slot, member);
  if (hooks_ != nullptr) {
    show_to([&](auto& shown) { hooks_->output(frame_, slot, member, shown); }, values);
  }
  if (const FusedActivation fused = activation(); fused != FusedActivation::None) {
    for (Number& value : values) value = activate(fused, value);
  }
  if (is_true(ref.nchw)) {
    values = image_to_nchw(values, shape);
    shape = axes_to_nchw(shape);
  }
  Tensor& result = raw_output(slot, member);
  result.data = frame_.table().slots[slot].view == View::Stored
                    ? pack(ref.operand->type, values)
                    : encode(*ref.operand, shape, std::move(values));
  result.shape = std::move(shape);
}

void KernelCall::finish() {
  for (const TransposedOutput& output : transposed_outputs_) {
    const expr::Ref ref = frame_.operand(output.slot);
    const Extents& nchw = *ref.facts->shape;
    transpose_stored(info(ref.operand->type).bytes, output.nhwc, nchw[2] * nchw[3], nchw[1],
                     output.place);
  }
  const auto store_outputs = [&]<class T>(std::list<Held<T>>& all_held) {
    for (auto& [slot, member, buffer] : all_held) {
      if (buffer.present && frame_.table().slots[slot].output) {
        if (buffer.fence != nullptr) {
          std::ranges::copy(buffer.fence->held(),
                            std::as_writable_bytes(std::span(buffer.values)).begin());
        }
        store(slot, member, std::move(buffer.shape),
              converted<Carrier<T>>(std::move(buffer.values)));
      }
    }
  };
  std::apply([&](auto&... each) { (store_outputs(each), ...); }, held_);
}

template kernels::Input<double> KernelCall::input(int, int);
template kernels::Input<float> KernelCall::input(int, int);
template kernels::Input<int32_t> KernelCall::input(int, int);
template kernels::Input<Wide> KernelCall::input(int, int);
template kernels::Input<int64_t> KernelCall::input(int, int);
template kernels::Output<Wide> KernelCall::output(int, int);
template kernels::Output<int64_t> KernelCall::output(int, int);
template kernels::Output<double> KernelCall::output(int, int);
template kernels::Output<float> KernelCall::output(int, int);
template kernels::Output<int32_t> KernelCall::output(int, int);

}  // namespace nnconform
