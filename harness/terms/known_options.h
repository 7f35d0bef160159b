#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "validator/table.h"

// The options that the specs give their operations. Letter case does not matter here.
namespace nnconform {

// A name that ends in * is known if some option starts so.
bool is_known_option(std::string_view name);
// The same for one operation. `with.` is no operation's own.
bool has_option(const OpTable& table, std::string_view name);

// The labels of an option that are spelled `written`, or that stand for `number`.
std::set<std::string> labels_meant(std::string_view option, std::string_view written,
                                   std::optional<int64_t> number);

}  // namespace nnconform
