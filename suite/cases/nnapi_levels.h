#pragma once

#include "model/case.h"
#include "validator/validator.h"

// What NNAPI can send to a device at each feature level. `validation` is that of the case's model,
// which may be any model.
namespace nnconform {

// The lowest feature level at which a driver can be given the case.
int needed_level(const Case& test, const Validation& validation);

// The lowest feature level at which a driver must pass the case. 0 if there is none: NNAPI lacks an
// operation, leaves the outcome open, or has no way to bring the case to a device.
int requiring_level(const Case& test, const Validation& validation);

}  // namespace nnconform
