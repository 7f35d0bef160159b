#pragma once

#include <functional>
#include <string>

#include "harness/gtest/call_reader.h"
#include "model/case.h"

namespace nnconform {

// Calls a kernel on a valid case of one operation, and says what is wrong, with the case's name and
// arguments. Empty if nothing is, or if the kernel declines by returning false.
std::string try_kernel(const Case& test, const std::function<bool(CallReader&)>& kernel);

}  // namespace nnconform
