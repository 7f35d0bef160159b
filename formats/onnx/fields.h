#pragma once

#include <optional>
#include <protozero/pbf_reader.hpp>
#include <string_view>
#include <type_traits>
#include <vector>

#include "formats/onnx/budget.h"

namespace nnconform::onnx_format {

using Views = std::vector<std::string_view>;

// Walks the fields of one message. Each getter gives the current field if that has the number and a
// fitting wire type, and otherwise nothing; protozero only asserts on the wire type. A field that
// no getter takes is skipped. Damaged bytes throw protozero::exception.
class Fields {
 public:
  Fields(std::string_view message, Budget& budget)
      : reader_(message.data(), message.size()), budget_(budget) {}

  bool next() {
    if (unread_) reader_.skip();
    budget_.spend(sizeof(std::string_view));
    unread_ = reader_.next();
    return unread_;
  }

  // An inner message or a tensor's bytes, which are not looked into.
  std::optional<std::string_view> view(uint32_t number) {
    if (!take(number, Wire::length_delimited)) return std::nullopt;
    const protozero::data_view bytes = reader_.get_view();
    return std::string_view(bytes.data(), bytes.size());
  }

  std::optional<std::string_view> text(uint32_t number) {
    const auto found = view(number);
    if (found) budget_.spend(std::ssize(*found));
    return found;
  }

  // `Number` is int64_t, float or double.
  template <class Number>
  std::optional<Number> scalar(uint32_t number) {
    if constexpr (std::is_same_v<Number, float>) {
      if (take(number, Wire::fixed32)) return reader_.get_float();
    } else if constexpr (std::is_same_v<Number, double>) {
      if (take(number, Wire::fixed64)) return reader_.get_double();
    } else {
      if (take(number, Wire::varint)) return reader_.get_int64();
    }
    return std::nullopt;
  }

  // Calls `visit` with each value of a repeated field, whether or not it is packed.
  template <class Number, class Visit>
  void each(uint32_t number, Visit visit) {
    if (const auto single = scalar<Number>(number)) return visit(*single);
    if (!take(number, Wire::length_delimited)) return;
    for (const Number value : packed<Number>()) {
      budget_.spend(sizeof(Number));
      visit(value);
    }
  }

  // These store what the getters give.
  void read(uint32_t number, std::string_view& target) { target = text(number).value_or(target); }
  void read(uint32_t number, int64_t& target) { target = scalar<int64_t>(number).value_or(target); }
  void read(uint32_t number, std::vector<int64_t>& target) {
    each<int64_t>(number, [&](int64_t value) { target.push_back(value); });
  }
  void read_texts(uint32_t number, Views& target) {
    if (const auto found = text(number)) target.push_back(*found);
  }
  void read_views(uint32_t number, Views& target) {
    if (const auto found = view(number)) target.push_back(*found);
  }

 private:
  using Wire = protozero::pbf_wire_type;

  bool take(uint32_t number, Wire wire) {
    if (!unread_ || reader_.tag() != number || reader_.wire_type() != wire) return false;
    unread_ = false;
    return true;
  }

  template <class Number>
  auto packed() {
    if constexpr (std::is_same_v<Number, float>) {
      return reader_.get_packed_float();
    } else if constexpr (std::is_same_v<Number, double>) {
      return reader_.get_packed_double();
    } else {
      return reader_.get_packed_int64();
    }
  }

  protozero::pbf_reader reader_;
  Budget& budget_;
  bool unread_ = false;
};

}  // namespace nnconform::onnx_format
