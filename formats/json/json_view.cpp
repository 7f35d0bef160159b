#include "formats/json/json_view.h"

#include <cmath>
#include <limits>

#include "formats/json/text_input.h"

namespace nnconform {
namespace {

constexpr size_t kLongestQuote = 40;

// Views carry no path, so that reading costs nothing. Only a failure searches for it.
std::optional<std::string> path_to(const Json& node, const Json* target, int depth_left) {
  if (&node == target) return "";
  if (!node.is_structured() || depth_left == 0) return std::nullopt;
  for (const auto& item : node.items()) {
    if (const auto rest = path_to(item.value(), target, depth_left - 1)) {
      return (node.is_array() ? "[" + item.key() + "]" : "." + item.key()) + *rest;
    }
  }
  return std::nullopt;
}

std::string describe(const Json& value) {
  if (value.is_structured()) return std::string("an ") + value.type_name();
  const std::string text = dump_json(value);
  return text.size() <= kLongestQuote ? text : text.substr(0, kLongestQuote) + "...";
}

template <class Names>
std::string listed(const Names& names) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

}  // namespace

std::string dump_json(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  require(value_->is_object(), "an object");
  const auto found = value_->find(key);
  if (found == value_->end()) return std::nullopt;
  return JsonView(root_, &*found);
}

JsonView JsonView::at(std::string_view key) const {
  const auto found = find(key);
  if (!found) fail("the key '" + std::string(key) + "' is missing");
  return *found;
}

void JsonView::allow_keys(std::initializer_list<std::string_view> keys) const {
  require(value_->is_object(), "an object");
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
    if (!key.starts_with("x_") && std::find(keys.begin(), keys.end(), key) == keys.end()) {
      fail("unknown key '" + key + "'; the keys are " + listed(keys));
    }
  }
}

std::vector<std::string_view> JsonView::keys() const {
  require(value_->is_object(), "an object");
  std::vector<std::string_view> keys;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) keys.emplace_back(key);
  return keys;
}

size_t JsonView::size() const {
  require(value_->is_array(), "an array");
  return value_->size();
}

const std::string& JsonView::text() const {
  require(value_->is_string(), "a string");
  return value_->get_ref<const std::string&>();
}

bool JsonView::boolean() const {
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

double JsonView::number() const {
  if (value_->is_number()) return value_->get<double>();
  const std::string name = value_->is_string() ? canonical_name(text()) : "";
  if (name == "NAN") return std::numeric_limits<double>::quiet_NaN();
  if (name == "INF" || name == "INFINITY") return std::numeric_limits<double>::infinity();
  require(name == "-INF" || name == "-INFINITY", "a number");
  return -std::numeric_limits<double>::infinity();
}

long double JsonView::exact_number() const {
  if (value_->is_number_unsigned()) return value_->get<uint64_t>();
  if (value_->is_number_integer()) return value_->get<int64_t>();
  // The parser has made a double of it, which may be a neighbour of what was written.
  if (const double value = number(); std::isfinite(value) && std::abs(value) >= 0x1p53) {
    fail("an integer type cannot hold " + describe(*value_) +
         " exactly; write all its digits, within 64 bits");
  }
  return number();
}

int64_t JsonView::integer(int64_t lowest, int64_t highest) const {
  const double value = whole_number();
  if (value < static_cast<double>(lowest) || value > static_cast<double>(highest)) {
    require(false, "from " + std::to_string(lowest) + " to " + std::to_string(highest));
  }
  return static_cast<int64_t>(value);
}

int JsonView::saturated_int() const {
  return static_cast<int>(std::clamp<double>(whole_number(), std::numeric_limits<int>::min(),
                                             std::numeric_limits<int>::max()));
}

bool JsonView::flag(std::string_view key) const {
  const auto found = find(key);
  return found && found->boolean();
}

std::string JsonView::optional_text(std::string_view key) const {
  const auto found = find(key);
  return found ? found->text() : "";
}

void JsonView::fail(const std::string& cause) const {
  constexpr int kDeepestField = 10;
  std::string path = path_to(*root_, value_, kDeepestField).value_or("");
  if (path.starts_with('.')) path.erase(0, 1);
  throw FormatError(path.empty() ? cause : path + ": " + cause);
}

void JsonView::require(bool holds, std::string_view wanted) const {
  if (!holds) fail("is " + describe(*value_) + ", must be " + std::string(wanted));
}

double JsonView::whole_number() const {
  require(value_->is_number(), "a whole number");
  const double value = value_->get<double>();
  require(value == std::floor(value), "a whole number");
  return value;
}

size_t JsonView::position_in(std::span<const std::string_view> names) const {
  auto found = std::find(names.begin(), names.end(), text());
  if (found == names.end()) {
    const std::string wanted = canonical_name(text());
    found = std::find_if(names.begin(), names.end(),
                         [&](std::string_view name) { return canonical_name(name) == wanted; });
  }
  if (found == names.end()) require(false, "one of " + listed(names));
  return found - names.begin();
}

}  // namespace nnconform
