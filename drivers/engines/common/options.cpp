#include "drivers/engines/common/options.h"

#include <algorithm>
#include <charconv>

namespace nnconform::engines {
namespace {

std::string comma_separated(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
  return text;
}

}  // namespace

Options::Options(std::span<const nnc_option> given, const std::vector<std::string>& keys) {
  for (const auto& [key, value] : given) {
    if (std::ranges::count(keys, std::string(key)) == 0) {
      throw std::invalid_argument("there is no option '" + std::string(key) +
                                  "'; the options are: " + comma_separated(keys));
    }
    values_[key] = value;
  }
}

int Options::count(const std::string& key, int highest) const {
  if (!values_.contains(key)) return 1;
  const std::string& text = values_.at(key);
  int number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 1 || number > highest) {
    throw std::invalid_argument("option '" + key + "' is '" + text +
                                "', must be a whole number from 1 to " + std::to_string(highest));
  }
  return number;
}

size_t Options::position_among(const std::string& key,
                               const std::vector<std::string>& names) const {
  if (!values_.contains(key)) return 0;
  const auto found = std::ranges::find(names, values_.at(key));
  if (found == names.end()) {
    throw std::invalid_argument("option '" + key + "' is '" + values_.at(key) +
                                "', must be one of: " + comma_separated(names));
  }
  return found - names.begin();
}

}  // namespace nnconform::engines
