#pragma once

#include <span>
#include <string_view>

namespace nnconform::library {

// An input that its standard and its spec call by different names.
struct StandardName {
  std::string_view op_set;
  std::string_view op;
  std::string_view standard;
  std::string_view own;
};

// Generated from the specs.
std::span<const StandardName> standard_names();

}  // namespace nnconform::library
