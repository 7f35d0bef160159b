#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "model/format_error.h"

namespace nnconform {

using Json = nlohmann::json;

// Throws FormatError.
Json parse_json(std::string_view text);

// Never throws: bytes that are not UTF-8 are replaced.
std::string dump_json(const Json& value, int indent = -1);

// Reads part of a document. Whatever is missing or of the wrong kind throws a FormatError that
// gives its path, such as `graphs[0].operands[2].shape`.
class JsonView {
 public:
  explicit JsonView(const Json& root) : root_(&root), value_(&root) {}

  std::optional<JsonView> find(std::string_view key) const;
  JsonView at(std::string_view key) const;
  // Keys that start with "x_" are always allowed.
  void allow_keys(std::initializer_list<std::string_view> keys) const;

  std::vector<std::string_view> keys() const;

  size_t size() const;
  JsonView operator[](size_t index) const { return {root_, &(*value_)[index]}; }

  // Reads each item of an array.
  template <class Read>
  auto map(Read read) const {
    std::vector<decltype(read(*this))> items;
    items.reserve(size());
    for (size_t i = 0; i < value_->size(); ++i) items.push_back(read((*this)[i]));
    return items;
  }

  const std::string& text() const;
  bool boolean() const;
  // Also reads "nan", "inf" and "-inf".
  double number() const;
  // The same, with every digit of a 64-bit integer.
  long double exact_number() const;
  int64_t integer(int64_t lowest, int64_t highest) const;
  // Saturates, which keeps an absurd index out of range for the validator to report.
  int saturated_int() const;

  // The enumerator whose name this string is.
  template <class Enum>
  Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(position_in(names));
  }

  // These give false or "" for a missing key.
  bool flag(std::string_view key) const;
  std::string optional_text(std::string_view key) const;

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  JsonView(const Json* root, const Json* value) : root_(root), value_(value) {}

  void require(bool holds, std::string_view wanted) const;
  double whole_number() const;
  size_t position_in(std::span<const std::string_view> names) const;

  const Json* root_;
  const Json* value_;
};

}  // namespace nnconform
