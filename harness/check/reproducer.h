#pragma once

#include <optional>

#include "harness/check/group_search.h"
#include "harness/shrink/triage.h"

namespace nnconform {

// The failing nodes as a case of their own, on as little of their data as still fails. That takes
// no longer than about `seconds`.
std::optional<Group> make_reproducer(Workbench& bench, const FailingGroup& failing, double seconds);

}  // namespace nnconform
