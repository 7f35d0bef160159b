#pragma once

#include "model/case.h"
#include "suite/common/random.h"

namespace nnconform::contract {

// Makes a few changes to a valid model and its inputs, of kinds that often leave it valid. The
// expected outputs are dropped.
void mutate(Case& test, Random& random);

}  // namespace nnconform::contract
