#pragma once

#include <vector>

#include "drivers/protocol/messages.h"
#include "model/case.h"

// The first executions of the cases that have two.
namespace nnconform {

// Other inputs that are just as valid: each tensor is reversed, and is shorter along the axes that
// the model leaves open, unless that could break a rule.
std::vector<Tensor> decoy_inputs(const Case& test);

// Nobody knows the right outputs for those inputs. This case expects what the driver gave for them
// when it ran alone, within twice the allowed error, since either answer may be off.
Case decoy_case(Case test, const std::vector<Tensor>& inputs,
                const std::vector<protocol::OutputReply>& alone);

}  // namespace nnconform
