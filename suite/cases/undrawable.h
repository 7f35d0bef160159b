#pragma once

#include <optional>
#include <string>

#include "suite/common/sampling.h"

namespace nnconform {

// If the op has draws, but they give no computed case at all: why they were thrown away.
std::optional<std::string> why_undrawable(const Sampling& sampling);

}  // namespace nnconform
