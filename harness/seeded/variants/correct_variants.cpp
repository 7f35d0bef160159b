#include "harness/seeded/seeded_driver.h"

namespace nnconform {

std::vector<Variant> correct_variants() {
  return {{"float32", [] { return std::make_unique<SeededDriver>(nullptr, /*in_float=*/true); }}};
}

}  // namespace nnconform
