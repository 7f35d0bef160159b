#include "drivers/engines/nnapi/codes/codes.h"
#include "generated/codes.h"

namespace nnconform::engines::android {

void load_codes() {}

std::optional<int32_t> code_of(std::string_view op) {
  for (const auto& [name, code] : kOperationCodes) {
    if (name == op) return code;
  }
  return std::nullopt;
}

}  // namespace nnconform::engines::android
