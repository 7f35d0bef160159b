#pragma once

#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "formats/onnx/budget.h"
#include "formats/onnx/wire.h"

namespace nnconform::onnx_format {

using Views = std::vector<std::string_view>;

// Walks the fields of one message. Each getter gives the current field if that has the number and a
// fitting wire type, and otherwise nothing. A field that no getter takes is skipped. Damaged
// bytes throw DamagedMessage.
class Fields {
 public:
  Fields(std::string_view message, Budget& budget) : reader_(message), budget_(budget) {}

  bool next() {
    if (unread_) reader_.skip(key_.wire);
    budget_.spend(sizeof(std::string_view));
    unread_ = !reader_.at_end();
    if (unread_) key_ = reader_.key();
    return unread_;
  }

  // An inner message or a tensor's bytes, which are not looked into.
  std::optional<std::string_view> view(uint32_t number) {
    if (!take(number, Wire::Sized)) return std::nullopt;
    return reader_.sized();
  }

  std::optional<std::string_view> text(uint32_t number) {
    const auto found = view(number);
    if (found) budget_.spend(std::ssize(*found));
    return found;
  }

  // `Number` is int64_t, float or double.
  template <class Number>
  std::optional<Number> scalar(uint32_t number) {
    constexpr Wire kFixed = sizeof(Number) == 4 ? Wire::Fixed32 : Wire::Fixed64;
    if (!take(number, std::is_integral_v<Number> ? Wire::Varint : kFixed)) return std::nullopt;
    return next_value<Number>(reader_);
  }

  // Calls `visit` with each value of a repeated field, whether or not it is packed.
  template <class Number, class Visit>
  void each(uint32_t number, Visit visit) {
    if (const auto single = scalar<Number>(number)) return visit(*single);
    if (!take(number, Wire::Sized)) return;
    for (WireReader packed(reader_.sized()); !packed.at_end();) {
      budget_.spend(sizeof(Number));
      visit(next_value<Number>(packed));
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
  bool take(uint32_t number, Wire wire) {
    if (!unread_ || key_.number != number || key_.wire != wire) return false;
    unread_ = false;
    return true;
  }

  template <class Number>
  static Number next_value(WireReader& reader) {
    if constexpr (std::is_integral_v<Number>) {
      return static_cast<Number>(reader.varint());
    } else {
      return reader.fixed<Number>();
    }
  }

  WireReader reader_;
  WireReader::Key key_;
  Budget& budget_;
  bool unread_ = false;
};

}  // namespace nnconform::onnx_format
