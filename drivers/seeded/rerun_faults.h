#pragma once

#include "drivers/seeded/graph_driver.h"

namespace nnconform {

// The operand is read in the first execution only, unless its shape changes.
void keep_first_value(Site& site, const Past& past, std::string_view name);

// The execution fails if the operand was empty in the first one, and is not now.
void fail_after_empty_run(Site& site, const Past& past, std::string_view name);

}  // namespace nnconform
