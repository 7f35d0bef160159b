#include "model/op_set.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace nnconform {

std::span<const OpSet* const> all_op_sets() {
  static constexpr std::array kAll = {&kNnapi, &kOnnx};
  return kAll;
}

const OpSet* find_op_set(std::string_view name) {
  for (const OpSet* set : all_op_sets()) {
    if (set->name == name) return set;
  }
  return nullptr;
}

std::optional<OperandType> operand_type_named(std::string_view name, const OpSet& set) {
  const auto same_letter = [](unsigned char a, unsigned char b) {
    return a == b || std::toupper(a) == std::toupper(b);
  };
  for (size_t code = 0; code < kTypes.size() && !name.empty(); ++code) {
    const auto type = static_cast<OperandType>(code);
    if (std::ranges::equal(set.type_name(type), name, same_letter)) return type;
  }
  return std::nullopt;
}

Shape declared_shape(const OpSet& set, OperandType type, Extents actual) {
  if (!set.zero_is_unknown || info(type).list) return actual;
  if (actual.empty() && info(type).tensor) return std::nullopt;
  std::replace(actual.begin(), actual.end(), int64_t{0}, kUnknownExtent);
  return actual;
}

}  // namespace nnconform
