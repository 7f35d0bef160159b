#pragma once

#include <optional>
#include <string>

#include "harness/terms/selector.h"

// The text of --filter or --require: a glob on the name, or terms.
namespace nnconform {

// Nothing if it has no condition, and so is a glob, spaces and all. Throws FormatError.
std::optional<Selector> parse_conditions(const std::string& text);

// Throws FormatError for a term that is about the machine or the driver. Such a term cannot select
// cases, since `list` has no driver and all shards must agree.
void check_selects_cases(const Selector& selector);

// A --filter that selects this name alone.
std::string filter_for_name(const std::string& name);

}  // namespace nnconform
