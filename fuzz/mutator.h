#pragma once

#include "harness/sample/random.h"
#include "model/case.h"

namespace nnconform::contract {

// Makes a few changes to a valid model and its inputs, of kinds that often leave it valid. The
// expected outputs are dropped.
void mutate(Case& test, Random& random);

}  // namespace nnconform::contract
