#include <algorithm>
#include <cfloat>

#include "harness/seeded/seeded_driver.h"

namespace nnconform {

std::vector<Fault> reported_faults() {
  const auto starts_at_smallest_positive = [](Site& site) {
    if (!is_float(site.operand("output").type)) return;
    Site::Values values = site.reals("output");
    for (double& value : values) value = std::max<double>(value, FLT_MIN);
    site.set_reals("output", std::move(values));
  };
  return {{"MAX_POOL_2D", "AC06", at_each("MAX_POOL_2D", starts_at_smallest_positive)}};
}

}  // namespace nnconform
