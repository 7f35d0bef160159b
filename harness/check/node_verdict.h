#pragma once

#include <optional>
#include <vector>

#include "drivers/protocol/messages.h"
#include "model/case.h"

// Holds a driver's outputs for one node to the oracle's, which the node's case expects.
namespace nnconform {

using Replies = std::vector<protocol::OutputReply>;

bool has_one_answer(const Case& test);

// The largest error, as a share of what the case allows. The outputs must have the expected shapes.
double share_of_bound(const Case& test, const Replies& replies);

// That share, or nothing if the outputs are wrong. The case gets its derived bounds if they matter.
std::optional<double> share_if_right(Case& test, const Replies& replies);

}  // namespace nnconform
