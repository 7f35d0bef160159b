#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/tensor_view.h"
#include "validator/frame.h"

// What generated/*/calls/ is written with.
namespace nnconform {

// The element that a kernel takes for an operand.
struct SlotElement {
  int slot;
  Element element;
};

template <class T>
constexpr SlotElement slot_of(int slot) {
  static_assert(kElementStoredAs<T>.has_value(), "specialize kElementStoredAs for this type");
  static_assert(sizeof(T) == (info(*kElementStoredAs<T>).bits + 7) / 8,
                "the type must have the size of the element that it stores");
  return {slot, *kElementStoredAs<T>};
}

// The operands of one case, for a user's kernel.
class CallReader {
 public:
  virtual const Frame& frame() const = 0;

  template <class T>
  std::optional<TensorView<T>> optional_tensor(int slot, int member = 0) {
    const auto stored = bytes(slot, member);
    if (!stored) return std::nullopt;
    return TensorView<T>{{reinterpret_cast<T*>(stored->data()), stored->values.size() / sizeof(T)},
                         stored->shape,
                         stored->scale,
                         stored->zero_point,
                         stored->channel_quant};
  }
  // Empty if a model leaves out what the spec lets it.
  template <class T>
  TensorView<T> tensor(int slot, int member = 0) {
    return optional_tensor<T>(slot, member).value_or(TensorView<T>());
  }
  template <class T>
  std::vector<TensorView<T>> tensors(int slot) {
    std::vector<TensorView<T>> members(frame().signature().positions[slot].count);
    for (int i = 0; i < std::ssize(members); ++i) members[i] = tensor<T>(slot, i);
    return members;
  }

  // A scalar that a float may not hold.
  virtual double number(int slot) const = 0;

  // What is unknown belongs to an absent operand, and reads as 0 or as empty.
  template <class T>
  static T value(expr::Maybe<T> scalar) {
    return scalar.known ? scalar.value : T();
  }
  template <class T>
  static std::vector<T> value(const expr::List<expr::Maybe<T>>& list) {
    std::vector<T> values;
    for (const expr::Maybe<T> item : list.items) values.push_back(value(item));
    return values;
  }
  std::string_view text(int slot, expr::Int place) const {
    return place.known ? frame().table().slots[slot].choices[place.value] : "";
  }
  std::vector<std::string_view> text(int slot, const expr::List<expr::Int>& places) const {
    std::vector<std::string_view> texts;
    for (const expr::Int place : places.items) texts.push_back(text(slot, place));
    return texts;
  }

 protected:
  ~CallReader() = default;

 private:
  virtual std::optional<TensorView<std::byte>> bytes(int slot, int member) = 0;
};

}  // namespace nnconform
