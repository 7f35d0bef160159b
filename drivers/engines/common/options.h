// Reads --driver-option values. A mistake throws std::invalid_argument, which says what is allowed.
#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "nnconform/plugin.h"

namespace nnconform::engines {

class Options {
 public:
  // Refuses any key but these. The last value of a repeated key counts.
  Options(std::span<const nnc_option> given, const std::vector<std::string>& keys);

  // A whole number from 1 to `highest`, and 1 by default.
  int count(const std::string& key, int highest) const;

  // The first choice is the default.
  template <class Value>
  Value choice(const std::string& key,
               const std::vector<std::pair<std::string, Value>>& choices) const {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto& entry : choices) names.push_back(entry.first);
    return choices[position_among(key, names)].second;
  }

 private:
  size_t position_among(const std::string& key, const std::vector<std::string>& names) const;

  std::map<std::string, std::string> values_;
};

}  // namespace nnconform::engines
