#include "drivers/engines/nnapi/codes/codes.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"

namespace nnconform::engines::android {

void load_codes() { load_op_packs_from_environment(); }

std::optional<int32_t> code_of(std::string_view op) {
  const OpTable* table = find_op(op);
  return table != nullptr ? std::optional(table->code) : std::nullopt;
}

}  // namespace nnconform::engines::android
